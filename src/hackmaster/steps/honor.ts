import { readDice } from "../../rules/dice/printed-dice.ts";
import { message } from "../../shared/message.ts";
import { callingName, callingOf, raceName, sumOf, type Honor, type Work } from "../character.ts";
import { POINT, SEVEN, wholeOf } from "../score.ts";
import { windowIn } from "../tables/honor.ts";
import { familyOf } from "../tables/peoples.ts";
import { HONOR_TERM, marksIn, type TableRow } from "../tables/table.ts";

function categoryIn(window: TableRow, points: number): Honor["category"] {
  const { average, great, top } = windowIn(window);
  if (points > top) return "tooMuch";
  if (points >= great) return "great";
  return points >= average ? "average" : "dishonor";
}

/** Sets the character's honor, with its category and die at this level. */
function settleHonor({ ask, tables, made }: Work, points: number | undefined, level: number): void {
  made.honor = undefined;
  if (points === undefined) return;
  const [window, dice] = [tables.find("honorWindows", level), tables.band("honorDice", points)];
  const [category, die] = [window && categoryIn(window, points), readDice(dice?.[String(level)] ?? "")];
  made.honor = { points, category, die };
  const data = { points, level, category: category ? message(`Hack.category.${category}`) : "?", die: die ?? "?" };
  ask.say("result", message("Hack.honorIs", data), [...marksIn(window), ...marksIn(dice)]);
  if (!category || !die) ask.say("task", message("Hack.honorOffTable", data));
}

/** Part of step 8: the average of the seven abilities with their fractions, and the modifiers. */
export function startingHonor(work: Work): void {
  const { ask, tables, made } = work;
  const { race, scores } = made;
  const sum = sumOf(SEVEN.map((key) => scores[key]));
  if (sum === undefined || scores.cha === undefined || !race || made.classes.length === 0) {
    ask.say("note", message("Hack.honorWaits"));
    return;
  }
  const average = sum / SEVEN.length / POINT;
  const base = ask.number({
    id: `honorBase/${sum}`,
    label: message("Hack.ask.honorBase", { average: average.toFixed(2) }),
    usual: String(Math.round(average)),
    marks: ["guessed"],
  });
  const [cha, calling] = [wholeOf(scores.cha), callingOf(made)];
  const modifiers = [
    {
      kind: "charisma",
      keys: [String(cha)],
      name: message("Term.pair", { label: message("Ability.cha.short"), value: cha }),
    },
    { kind: "race", keys: familyOf(race), name: raceName(race) },
    { kind: "class", keys: [calling], name: callingName(made) },
  ].map(({ kind, keys, name }) => {
    const asked = {
      id: `honorModifier/${kind}/${keys[0] ?? ""}`,
      label: message("Hack.ask.honorModifier", { name }),
      book: message("Hack.book.phb"),
    };
    return ask.figure(asked, keys.map((key) => tables.find("honorModifiers", kind, key)).find(Boolean), "modifier");
  });
  made.startingHonor = sumOf([base, ...modifiers, made.historyHonor]);
  settleHonor(work, made.startingHonor, 1);
}

/** Step 13, at any level. */
export function honorAtLevel(work: Work, level: number): void {
  const { ask, tables, made } = work;
  const { startingHonor: start } = made;
  if (start === undefined) {
    made.honor = undefined;
    ask.say("note", message("Hack.levelHonorWaits"));
    return;
  }
  const asked = {
    id: `honor/${start}/${level}`,
    label: message("Hack.ask.honor", { level, start }),
    book: message("Hack.book.honorChart"),
  };
  settleHonor(work, ask.figure(asked, tables.band("honorByLevel", start), String(level), 0), level);
}

/** Fills the honor die into a GM's dice formula. Returns undefined if the formula needs it and it isn't known yet. */
export function withHonorDie({ made }: Work, dice: string): string | undefined {
  const filled = dice.replace(HONOR_TERM, made.honor?.die ?? "?");
  return readDice(filled);
}
