import { formatStrength } from "../../rules/creatures/adnd.ts";
import { isKeyOf } from "../../shared/lists.ts";
import { message, signed, type Message } from "../../shared/message.ts";
import { hackAbilityName, raceName, sumOf, type Work } from "../character.ts";
import { wholeBetween, type Parser } from "../interview.ts";
import { formatScore, POINT, readScore, scoreOf, SEVEN, wholeOf, type HackAbility, type Score } from "../score.ts";
import { bandsFor, CHARTS, needsSecondRoll, rankOf, scoreBy, upTo } from "../tables/charts.ts";
import { marksIn, numberIn, type Mark } from "../tables/table.ts";

const HIGHEST_SCORE = 25;
/** These limits are wider than any in the books, and only catch typing mistakes. */
const [LOWEST_COMELINESS, HIGHEST_COMELINESS] = [-40, 40];

function scoreParser(ability: HackAbility): Parser<Score> {
  return (text) => {
    const value = readScore(text);
    const isValid =
      value !== undefined && (ability === "com" || wholeOf(value) >= 1) && wholeOf(value) <= HIGHEST_SCORE;
    return isValid ? { value } : { fault: message("Hack.fault.hackScore") };
  };
}

function percentile({ ask }: Work, ability: HackAbility, which: "p" | "second" = "p"): number | undefined {
  return ask.roll(
    { id: `${which}/${ability}`, label: message(`Hack.ask.${which}`, { ability: hackAbilityName(ability) }) },
    "1d100",
  );
}

function byChart(work: Work, ability: keyof typeof CHARTS, old: number, was: string): [Score | undefined, Mark[]] {
  const exceptional = ability === "str" && old === 18 ? work.made.exceptionalStrength : undefined;
  const bands = bandsFor(work.tables.rows(ability), rankOf(old, exceptional));
  if (bands.length === 0) {
    const label = message("Hack.ask.offChart", { ability: hackAbilityName(ability), was });
    return [
      work.ask.ask(
        { id: `offChart/${ability}/${was}`, kind: "text", label, book: message("Hack.book.gm") },
        scoreParser(ability),
      ),
      [],
    ];
  }
  // Exceptional strength serves as the percentile roll, except 18/00, which rolls to choose between its rows.
  const p = exceptional && exceptional < POINT ? exceptional : percentile(work, ability);
  const row = p === undefined ? undefined : bands.find((band) => p <= upTo(band));
  const last = row && needsSecondRoll(row) ? percentile(work, ability, "second") : p;
  return [row && last !== undefined ? scoreBy(row, old, last) : undefined, marksIn(row ?? bands[0])];
}

/** 3d6, adjusted for Charisma and race as for a new HackMaster character. */
function newComeliness({ ask, tables, made }: Work): [number | undefined, Mark[]] {
  const rolled = ask.roll({ id: "comeliness", label: message("Hack.ask.comeliness") }, "3d6");
  const {
    race,
    oldScores: { cha },
  } = made;
  if (cha === undefined || !race) return [undefined, []];
  const book = message("Hack.book.phb");
  const [byCharisma, byRace] = [tables.band("charismaComeliness", cha), tables.find("raceComeliness", race)];
  const parts = [
    ask.figure(
      { id: `charismaComeliness/${cha}`, label: message("Hack.ask.charismaComeliness", { cha }), book },
      byCharisma,
      "modifier",
    ),
    ask.figure(
      { id: `raceComeliness/${race}`, label: message("Hack.ask.raceComeliness", { race: raceName(race) }), book },
      byRace,
      "modifier",
    ),
  ];
  return [sumOf([rolled, ...parts]), [...marksIn(byCharisma), ...marksIn(byRace)]];
}

/** The score as it was, or a new Comeliness, with the percentile as its fraction. */
function unchanged(work: Work, ability: HackAbility, old: number | undefined): [Score | undefined, Mark[]] {
  const [whole, marks] = old === undefined ? newComeliness(work) : [old, []];
  const p = percentile(work, ability);
  return [whole === undefined || p === undefined ? undefined : scoreOf(whole, p), marks];
}

const readStrength: Parser<[score: number, exceptional?: number]> = (text) => {
  const percentile = /^18 ?\/ ?(\d\d)$/.exec(text)?.[1];
  if (percentile) return { value: [18, Number(percentile) || POINT] };
  const read = wholeBetween(1, HIGHEST_SCORE)(text);
  return "value" in read ? { value: [read.value] } : { fault: message("Hack.fault.classicScore") };
};

function oldScore({ subject, ask, made }: Work, ability: HackAbility): number | undefined {
  const asked = { id: `old/${ability}`, label: message("Hack.ask.old", { ability: hackAbilityName(ability) }) };
  if (ability === "str" && subject.abilities.str === undefined) {
    const [score, exceptional] = ask.ask({ ...asked, kind: "number" }, readStrength) ?? [];
    made.exceptionalStrength = exceptional;
    return score;
  }
  if (subject.abilities[ability] !== undefined || ability !== "com")
    return subject.abilities[ability] ?? ask.number(asked, 1, HIGHEST_SCORE);
  const label = message("Hack.ask.oldComeliness");
  return ask.ask<number | undefined>({ ...asked, label, kind: "number", usual: "" }, (text) => {
    return text === "" ? { value: undefined } : wholeBetween(LOWEST_COMELINESS, HIGHEST_COMELINESS)(text);
  });
}

/** Step 2. */
export function convertAbilities(work: Work): void {
  const { subject, ask, made } = work;
  made.exceptionalStrength = subject.exceptionalStrength;
  for (const ability of SEVEN) {
    ask.say("heading", hackAbilityName(ability));
    const old = oldScore(work, ability);
    made.oldScores[ability] = old;
    if (old === undefined && ability !== "com") continue;
    const was = old === undefined ? "–" : formatStrength(old, ability === "str" ? made.exceptionalStrength : null);
    const [score, marks] =
      old !== undefined && isKeyOf(CHARTS, ability) ? byChart(work, ability, old, was) : unchanged(work, ability, old);
    made.scores[ability] = score;
    made.marks[ability] = marks;
    ask.say("result", becomes(ability, was, score), marks);
  }
}

function becomes(ability: HackAbility, was: string, score: Score | undefined): Message {
  return message("Hack.becomes", {
    name: hackAbilityName(ability),
    was,
    now: score === undefined ? "?" : formatScore(score),
  });
}

/** Step 3. */
export function adjustForRace({ ask, tables, made }: Work): void {
  const { race, scores, oldScores } = made;
  // A newly rolled Comeliness includes the racial modifier already.
  const changes = (race ? tables.all("raceChanges", race) : []).flatMap((row) => {
    const ability = SEVEN.find((key) => key === row.ability?.toLowerCase());
    return ability && (ability !== "com" || oldScores.com !== undefined) ? { ability, row } : [];
  });
  for (const { ability, row } of changes) {
    const [before, change] = [scores[ability], numberIn(row.change) ?? 0];
    scores[ability] = before === undefined ? undefined : before + change * POINT;
    made.marks[ability]?.push(...marksIn(row));
    ask.say(
      "result",
      becomes(ability, `${before === undefined ? "?" : formatScore(before)} ${signed(change)}`, scores[ability]),
      made.marks[ability],
    );
  }
  made.racialScores = { ...scores };
  const label = message("Hack.ask.racePoints", { race: race ? raceName(race) : "?" });
  const row = race && tables.forRace("racePoints", race);
  if (race && changes.length === 0) ask.say("result", message("Hack.noRaceChange", { race: raceName(race) }));
  if (!race) ask.say("note", message("Hack.waits"));
  const asked = { id: `racePoints/${race ?? ""}`, label, book: message("Hack.book.phb") };
  made.points.push({ label: message("Sheet.race"), amount: race && ask.figure(asked, row, "building points", 0) });
}

/** Step 6. */
export function adjustFinally({ ask, made }: Work): void {
  ask.say("note", message("Hack.finalHint"));
  for (const ability of SEVEN) {
    const score = made.scores[ability];
    if (score === undefined) continue;
    const usual = formatScore(score);
    const asked = {
      id: `final/${ability}/${usual}`,
      kind: "text",
      label: hackAbilityName(ability),
      usual,
      marks: made.marks[ability],
    } as const;
    made.scores[ability] = ask.ask(asked, (text) => (text === usual ? { value: score } : scoreParser(ability)(text)));
  }
  made.firstScores = { ...made.scores };
  const label = message("Hack.ask.abilityPoints");
  const spent = ask.number({ id: "abilityPoints", label, usual: "0", book: message("Hack.book.phb") }, 0);
  made.points.push({ label: message("Hack.step.6"), amount: spent === undefined ? undefined : -spent });
}
