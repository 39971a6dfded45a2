import { tableOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { callingOf, finalLevel, hackAbilityName, hackClassName, sumOf, type Work } from "../character.ts";
import type { Parser } from "../interview.ts";
import { formatScore, SEVEN, type HackAbility } from "../score.ts";
import { marksIn, numberIn } from "../tables/table.ts";
import { hitPointsAtLevel } from "./hit-points.ts";
import { honorAtLevel, withHonorDie } from "./honor.ts";

type Increases = Record<HackAbility, number | undefined>;

/** Seven figures in order, or only those that are named: "STR 12, CON 30". */
const readIncreases: Parser<Increases> = (text) => {
  const words: string[] = text.toLowerCase().match(/[a-z]+|-?\d+|[^\s,;:+]/g) ?? [];
  const isFigure = (word = ""): boolean => /^\d{1,3}$/.test(word);
  if (words.join() === "0") return { value: tableOf(SEVEN, () => 0) };
  if (words.length === SEVEN.length && words.every(isFigure))
    return { value: tableOf(SEVEN, (key) => Number(words[SEVEN.indexOf(key)])) };
  const named = SEVEN.filter((key) => words.includes(key) && isFigure(words[words.indexOf(key) + 1]));
  if (named.length === 0 || named.length * 2 !== words.length) return { fault: message("Hack.fault.increases") };
  return { value: tableOf(SEVEN, (key) => (named.includes(key) ? Number(words[words.indexOf(key) + 1]) : 0)) };
};

function train({ ask, tables, made }: Work, level: number): void {
  for (const { name } of made.classes.filter((held) => (held.level ?? 0) >= level)) {
    const data = { name: hackClassName(name), level };
    const row = tables.find("proficiencies", name);
    const every = numberIn(row?.every);
    ask.say("result", message("Hack.trained", data), marksIn(row));
    if (every !== undefined && level % every !== 0) continue;
    const label = message(every === undefined ? "Hack.ask.anyProficiency" : "Hack.ask.proficiency", data);
    const learnt = ask.text({
      id: `proficiency/${name}/${level}`,
      label,
      book: message("Hack.book.training"),
      usual: every === undefined ? "" : undefined,
    });
    if (learnt) made.skills.push(learnt);
  }
}

function increases(work: Work, level: number): Increases | undefined {
  const { ask, tables, made } = work;
  const calling = callingOf(made);
  const row = tables.find("increases", calling);
  if (!row) {
    const asked = {
      id: `increases/${calling}/${level}`,
      label: message("Hack.ask.increases", { level }),
      book: message("Hack.book.gmg"),
    };
    return ask.ask({ ...asked, kind: "text" }, readIncreases);
  }
  return tableOf(SEVEN, (key) => {
    const dice = withHonorDie(work, row[key] ?? "");
    const label = message("Hack.ask.increase", { ability: hackAbilityName(key), level });
    made.marks[key]?.push(...marksIn(row));
    return dice === undefined
      ? undefined
      : ask.roll({ id: `increase/${key}/${level}`, label, marks: marksIn(row) }, dice);
  });
}

/** The level's honor comes first, since it sets the honor die for the rolls that follow. */
function grow(work: Work, level: number): void {
  const { ask, made } = work;
  honorAtLevel(work, level);
  const gained = increases(work, level);
  for (const key of SEVEN) made.scores[key] = sumOf([made.scores[key], gained?.[key]]);
  const scores = SEVEN.flatMap((key) => {
    const score = made.scores[key];
    return score === undefined ? [] : message("Term.pair", { label: hackAbilityName(key), value: formatScore(score) });
  });
  if (scores.length > 0)
    ask.say(
      "result",
      message("Term.item", { name: scores }),
      SEVEN.flatMap((key) => made.marks[key] ?? []),
    );
  hitPointsAtLevel(work, level);
}

/** Whether the character is known to reach this level. If not, it adds a note that says why. */
function reaches({ ask, made }: Work, level: number): boolean {
  const last = finalLevel(made);
  if (last === undefined) ask.say("note", message("Hack.levelWaits"));
  else if (last < level) ask.say("note", message("Hack.noMoreLevels", { level: last }));
  return (last ?? 0) >= level;
}

/** Step 12, for the second level. */
export function firstTraining(work: Work): void {
  if (!reaches(work, 2)) return;
  work.ask.say("heading", message("Class.levelOnly", { level: 2 }));
  train(work, 2);
  work.ask.say("task", message("Hack.trainingTask"));
  const unknown = work.made.classes.filter(({ name }) => !work.tables.find("proficiencies", name));
  if (unknown.length > 0)
    work.ask.say("task", message("Hack.slotsTask", { classes: unknown.map(({ name }) => hackClassName(name)) }));
}

/** Step 13, for the second level. */
export function firstGrowth(work: Work): void {
  const { ask, made } = work;
  // While the final level is unknown, first-level figures are cleared so that they aren't taken for final ones.
  if (finalLevel(made) === undefined) Object.assign(made, { scores: {}, honor: undefined, hp: undefined });
  if (!reaches(work, 2)) return;
  ask.say("heading", message("Class.levelOnly", { level: 2 }));
  grow(work, 2);
  ask.say("note", message("Hack.watchHonor"));
}

/** Step 15: steps 12 and 13 again, for each later level. */
export function laterLevels(work: Work): void {
  if (!reaches(work, 3)) return;
  for (let level = 3; level <= (finalLevel(work.made) ?? 0); level++) {
    work.ask.say("heading", message("Class.levelOnly", { level }));
    train(work, level);
    grow(work, level);
  }
}
