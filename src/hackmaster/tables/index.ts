import { diceRange } from "../../rules/dice/dice.ts";
import { readDice } from "../../rules/dice/printed-dice.ts";
import { keysOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { hackRaceNamed } from "../race.ts";
import { SEVEN } from "../score.ts";
import { CHARTS } from "./charts.ts";
import { HONOR_DICE, HONOR_WINDOWS, windowIn } from "./honor.ts";
import { familyOf, HIT_DICE, RACE_CHANGES, RACE_COMELINESS, RACES, type HackRace } from "./peoples.ts";
import { RENAMED_SPELLS, SPELLS } from "./spells.ts";
// prettier-ignore
import {
  amount, boundsOf, choice, dice, diceWithHonor, keyOf, MARK, withHeadings, numberIn, optional, text, whole,
  type Column, type Fault, type TableRow, type TableCells, type TableRules,
} from "./table.ts";

const RANGE = ["from", "to"] as const;
const BOUNDS = [whole("from"), optional(whole("to"))];
const SPELL_LIST = choice("list", ["cleric", "druid", "magic-user"]);

function byLevel(first: number, rules: (name: string) => Column): Column[] {
  return Array.from({ length: 21 - first }, (_, index) => optional(rules(String(first + index))));
}

function lookUp(keys: Column[], values: Column[], rows?: TableCells): TableRules {
  return { columns: [...keys, ...values, MARK], key: keys.map(({ name }) => name), rows };
}

function banded(values: Column[], rows?: TableCells): TableRules {
  return { columns: [...BOUNDS, ...values, MARK], key: [], range: RANGE, rows };
}

/** Every face of a table's dice must have its row. */
function checkRolled(rows: readonly TableRow[]): Fault | undefined {
  for (const [index, row] of rows.entries()) {
    const peers = rows.filter(({ table }) => keyOf(table) === keyOf(row.table));
    const formula = readDice(row.dice ?? "") ?? "1";
    if (formula !== readDice(peers[0]?.dice ?? "")) return { row: index, cause: message("Hack.fault.otherDice") };
    const [least, most] = diceRange(formula);
    const lacks = (roll: number): boolean =>
      roll <= most && !peers.some((peer) => roll >= boundsOf(peer, RANGE)[0] && roll <= boundsOf(peer, RANGE)[1]);
    const roll = [least, boundsOf(row, RANGE)[1] + 1].find((each) => each >= least && lacks(each));
    if (roll !== undefined) return { row: index, cause: message("Hack.fault.gap", { roll }) };
  }
  return undefined;
}

/** Returns the rules for a table that holds several named sub-tables to roll on. */
function rolled(benefits: Column[]): TableRules {
  const columns = [text("table"), dice("dice"), ...BOUNDS, text("result"), ...benefits.map(optional), MARK];
  return { columns, key: ["table"], range: RANGE, check: checkRolled };
}

function checkExperience(rows: readonly TableRow[]): Fault | undefined {
  const figure = (row: TableRow, name: string): number => numberIn(row[name]) ?? 0;
  for (const [index, row] of rows.entries()) {
    const level = figure(row, "level");
    const below = rows.find((other) => keyOf(other.class) === keyOf(row.class) && figure(other, "level") === level - 1);
    if (level > 2 && !below) return { row: index, cause: message("Hack.fault.noLevel", { level: level - 1 }) };
    if (below && figure(below, "points") >= figure(row, "points"))
      return { row: index, cause: message("Hack.fault.notRising") };
  }
  return undefined;
}

function checkWindows(rows: readonly TableRow[]): Fault | undefined {
  const row = rows.map(windowIn).findIndex(({ average, great, top }) => average > great || great > top);
  return row < 0 ? undefined : { row, cause: message("Hack.fault.backwards") };
}

const standardRace = (cell: string): string => hackRaceNamed(cell) ?? cell;
/** Race names are validated, so that a misspelt subrace doesn't silently fall back to the row for all elves. */
const RACE: Column = { ...choice("race", RACES), standard: standardRace };
const [CLASS, LEVEL] = [text("class"), whole("level", 1)];

/** In the order of the steps. Ids and headings are in users' files, so they are never renamed. */
const TABLES = {
  permitted: lookUp([RACE, CLASS], [optional(whole("highest level", 1))]),
  ...CHARTS,
  charismaComeliness: banded([whole("modifier")]),
  raceComeliness: lookUp([RACE], [whole("modifier")], RACE_COMELINESS),
  raceChanges: lookUp([RACE, choice("ability", SEVEN)], [whole("change")], RACE_CHANGES),
  racePoints: lookUp([RACE], [whole("building points", 0)]),
  history: rolled([whole("money"), whole("building points"), whole("honor")]),
  quirks: rolled([whole("building points")]),
  classPoints: lookUp([CLASS], [whole("building points", 0)]),
  honorModifiers: lookUp(
    [choice("kind", ["race", "class", "charisma"]), { ...text("name"), standard: standardRace }],
    [whole("modifier")],
  ),
  honorWindows: {
    ...lookUp([LEVEL], [whole("average from"), whole("great from"), whole("great to")], HONOR_WINDOWS),
    check: checkWindows,
  },
  honorDice: banded(byLevel(1, dice), HONOR_DICE),
  money: lookUp([CLASS], [dice("dice")]),
  age: lookUp([RACE, CLASS], [dice("dice")]),
  hitDice: lookUp(
    [CLASS],
    [
      diceWithHonor("dice"),
      optional(whole("last level", 1)),
      optional(whole("later levels", 0)),
      optional(whole("kicker", 0)),
    ],
    HIT_DICE,
  ),
  conHitPoints: banded([whole("bonus"), optional(whole("fighters"))]),
  skills: lookUp([text("skill")], [amount("building points")]),
  prices: lookUp([text("item")], [amount("gold")]),
  experience: { ...lookUp([CLASS, LEVEL], [whole("points", 0)]), check: checkExperience },
  proficiencies: lookUp([CLASS], [whole("every", 1)]),
  honorByLevel: banded(byLevel(2, (name) => whole(name, 0))),
  increases: lookUp([CLASS], SEVEN.map(diceWithHonor)),
  itemValues: lookUp([text("item")], [whole("points", 0)]),
  itemCaps: lookUp([LEVEL], [whole("points", 0)]),
  spells: lookUp(
    [text("spell"), SPELL_LIST, whole("level", 0)],
    [optional(text("book")), optional(text("restricted"))],
    SPELLS,
  ),
  renamedSpells: lookUp([text("spell"), SPELL_LIST], [text("becomes")], RENAMED_SPELLS),
} satisfies Record<string, TableRules>;

export type TableId = keyof typeof TABLES;
export const TABLE_IDS = keysOf(TABLES);

/** The GM's tables, each of which replaces the built-in table with its id. */
export type OwnTables = Partial<Record<TableId, TableCells>>;

export function rulesOf(id: TableId): TableRules {
  return TABLES[id];
}

export class Tables {
  readonly #rows = new Map<TableId, TableRow[]>();

  constructor(private readonly own: OwnTables = {}) {}

  cells(id: TableId): TableCells {
    return this.own[id] ?? rulesOf(id).rows ?? [];
  }

  rows(id: TableId): TableRow[] {
    const rows = this.#rows.get(id) ?? withHeadings(rulesOf(id), this.cells(id));
    this.#rows.set(id, rows);
    return rows;
  }

  /** The rows whose first key columns have these values. */
  all(id: TableId, ...values: (string | number)[]): TableRow[] {
    const [{ key }, wanted] = [rulesOf(id), values.map(keyOf)];
    return this.rows(id).filter((row) => wanted.every((value, index) => keyOf(row[key[index] ?? ""]) === value));
  }

  find(id: TableId, ...values: (string | number)[]): TableRow | undefined {
    return this.all(id, ...values)[0];
  }

  /** Returns the row for a subrace of elf, or else the row for all elves. */
  forRace(id: TableId, race: HackRace, ...values: string[]): TableRow | undefined {
    return familyOf(race)
      .map((each) => this.find(id, each, ...values))
      .find(Boolean);
  }

  /** The row whose range holds the figure. */
  band(id: TableId, figure: number, ...values: string[]): TableRow | undefined {
    return this.all(id, ...values).find(
      (row) => figure >= boundsOf(row, RANGE)[0] && figure <= boundsOf(row, RANGE)[1],
    );
  }
}
