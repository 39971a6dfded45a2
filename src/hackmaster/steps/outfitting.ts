import { message, type Message } from "../../shared/message.ts";
import { balanceOf, callingName, callingOf, raceName, sumOf, type Work } from "../character.ts";
import { isNone, linesOf } from "../interview.ts";
import { plainGear } from "../subject.ts";
import { marksIn, numberIn } from "../tables/table.ts";
import { hitPointsAtLevel } from "./hit-points.ts";
import { startingHonor } from "./honor.ts";

/** Step 8. */
export function firstLevel(work: Work): void {
  const { ask, tables, made } = work;
  const [{ race }, calling, classes, book] = [made, callingOf(made), callingName(made), message("Hack.book.phb")];
  ask.say("heading", message("Hack.honor"));
  startingHonor(work);
  const label = message("Hack.ask.money", { classes: calling ? classes : "?" });
  ask.say("heading", message("Hack.moneyAndAge"));
  made.money.push({
    label,
    amount: calling
      ? ask.rolledFigure({ id: `money/${calling}`, label, book }, tables.find("money", calling))
      : undefined,
  });
  if (race && calling) {
    const asked = {
      id: `age/${race}/${calling}`,
      label: message("Hack.ask.age", { race: raceName(race), classes }),
      book,
    };
    made.age = ask.rolledFigure(asked, tables.forRace("age", race, calling));
  }
  ask.say("heading", message("Sheet.hp"));
  hitPointsAtLevel(work, 1);
}

/** Each line is a name, then ":" or "=" and its cost. The cost may be left out if the GM's table has it. */
function purchases(
  { ask, tables }: Work,
  id: "skills" | "prices",
  text: string | undefined,
): [string[], number | undefined] {
  const column = id === "skills" ? "building points" : "gold";
  const bought = linesOf(isNone(text) ? "" : text).map((line) => {
    const [, name = line, stated] = /^(.*\S) ?[:=] ?([\d.,]+) ?(?:gp|bps?)?$/i.exec(line) ?? [];
    const [, single = name, count = "1"] = /^(.*\S) [x×] ?(\d{1,4})$/.exec(name) ?? [];
    const row = stated === undefined ? tables.find(id, single) : undefined;
    const listed = numberIn(row?.[column]);
    const cost = numberIn(stated) ?? (listed === undefined ? undefined : listed * Number(count));
    if (row) ask.say("result", message("Hack.fromTable", { label: name, value: cost ?? "?" }), marksIn(row));
    return { name, cost };
  });
  const unpriced = bought.filter(({ cost }) => cost === undefined).map(({ name }) => name);
  if (unpriced.length > 0) ask.say("task", message("Hack.unpriced", { names: unpriced }));
  const total = text === undefined ? undefined : sumOf(bought.map(({ cost }) => cost));
  return [bought.map(({ name }) => name), total === undefined ? undefined : -total];
}

function tellBalance({ ask }: Work, left: number | undefined, what: Message): void {
  if (left !== undefined)
    ask.say(
      left < 0 ? "warning" : "result",
      message(left < 0 ? "Hack.overspent" : "Hack.left", { what, left: Math.abs(left) }),
    );
}

/** Step 9. */
export function buySkills(work: Work): void {
  const { subject, ask, made } = work;
  ask.say(
    "note",
    subject.features.length > 0
      ? message("Hack.hadSkills", { names: subject.features })
      : message("Hack.oldSkillsFirst"),
  );
  const text = ask.text(
    { id: "skills", label: message("Hack.ask.skills"), book: message("Hack.book.chapter6") },
    "lines",
  );
  const [names, amount] = purchases(work, "skills", text);
  made.skills = names;
  made.points.push({ label: message("Hack.step.9"), amount });
  tellBalance(work, balanceOf(made.points), message("Hack.buildingPoints"));
}

/** Step 10. */
export function buyEquipment(work: Work): void {
  const { subject, ask, made } = work;
  const had = plainGear(subject);
  if (had.length > 0) ask.say("note", message("Hack.hadGear", { names: had }));
  const text = ask.text(
    { id: "equipment", label: message("Hack.ask.equipment"), book: message("Hack.book.phb") },
    "lines",
  );
  const [names, amount] = purchases(work, "prices", text);
  made.equipment = names;
  made.money.push({ label: message("Hack.step.10"), amount });
  tellBalance(work, balanceOf(made.money), message("Coin.gp"));
}

/** Step 14. */
export function moneyOnTheWay({ ask, made }: Work): void {
  const label = message("Hack.ask.laterMoney");
  ask.say("note", message("Hack.laterMoneyHint"));
  made.money.push({ label, amount: ask.number({ id: "laterMoney", label, book: message("Hack.book.gm") }, 0) });
}
