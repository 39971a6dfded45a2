import { isOneOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { hackClassName, sumOf, type Work } from "../character.ts";
import { wholeOf } from "../score.ts";
import { RECALLED_CLASSES, type HackClass } from "../tables/peoples.ts";
import { marksIn, numberIn, type Mark } from "../tables/table.ts";
import { withHonorDie } from "./honor.ts";

const KICKER = 20;
/** If a table doesn't say at what level hit dice stop, they are assumed only up to this level. */
const SURE_UP_TO = 9;

function constitutionBonus({ ask, tables, made }: Work, name: HackClass): number | undefined {
  if (made.scores.con === undefined) return undefined;
  const con = wholeOf(made.scores.con);
  const row = tables.band("conHitPoints", con);
  const isFighter = !isOneOf(RECALLED_CLASSES, name);
  const label = message("Hack.ask.conBonus", { con, name: hackClassName(name) });
  const column = isFighter && row?.fighters !== undefined ? "fighters" : "bonus";
  return ask.figure({ id: `conBonus/${con}/${name}`, label, book: message("Hack.book.phb") }, row, column);
}

function classHitPoints(work: Work, name: HackClass, level: number): number | undefined {
  const { ask, tables } = work;
  const row = tables.find("hitDice", name);
  const data = { name: hackClassName(name), level };
  const book = message("Hack.book.phb");
  if (level > (numberIn(row?.["last level"]) ?? SURE_UP_TO)) {
    const asked = { id: `hp/${name}/${level}`, label: message("Hack.ask.laterHp", data), book };
    return ask.figure(asked, row?.["last level"] ? row : undefined, "later levels", 0);
  }
  const dice = row?.dice && withHonorDie(work, row.dice);
  if (row && !dice) return undefined;
  const rolled = ask.rolledFigure(
    { id: `hitDie/${name}/${level}`, label: message("Hack.ask.hitDie", data), book },
    row,
    dice,
  );
  const sum = sumOf([rolled, constitutionBonus(work, name)]);
  return sum === undefined ? undefined : Math.max(1, sum);
}

/** Steps 8 and 13. The sum is only a default, since the books may add for honor or divide it differently. */
export function hitPointsAtLevel(work: Work, level: number): void {
  const { ask, tables, made } = work;
  const rising = made.classes.filter((held) => level === 1 || (held.level ?? 0) >= level);
  const rows = rising.map(({ name }) => tables.find("hitDice", name));
  const sum = rising.length > 0 ? sumOf(rising.map(({ name }) => classHitPoints(work, name, level))) : undefined;
  const before = level === 1 ? 0 : made.hp;
  made.hp = undefined;
  if (sum === undefined) return;
  const { length: shares } = made.classes;
  const kicker = level === 1 ? Math.max(...rows.map((row) => numberIn(row?.kicker) ?? KICKER)) : 0;
  const usual = Math.max(1, Math.floor(sum / shares)) + kicker;
  const marks: Mark[] = [...rows.flatMap(marksIn), ...(shares > 1 ? ["recalled" as const] : [])];
  const working = [
    shares > 1 ? `${sum} ÷ ${shares}` : String(sum),
    ...(kicker ? [message("Hack.kicker", { kicker })] : []),
  ];
  const label = message("Hack.ask.hp", { level, working });
  made.hp = sumOf([
    before,
    ask.number({ id: `hpGained/${level}/${usual}`, label, usual: String(usual), marks: [...new Set(marks)] }, 0),
  ]);
  made.marks.hp = [...new Set([...(made.marks.hp ?? []), ...marks])];
  if (made.hp !== undefined) ask.say("result", message("Hack.hpIs", { hp: made.hp }), made.marks.hp);
}
