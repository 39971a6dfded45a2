import { readDice } from "../../rules/dice/printed-dice.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";

/** The reasons why a figure may be uncertain. A mark is shown wherever its figure is used. */
export const MARKS = ["rebuilt", "guessed", "recalled", "disputed"] as const;
export type Mark = (typeof MARKS)[number];

/** Cells as they are typed, without the headings. */
export type TableCells = readonly (readonly string[])[];
export type TableRow = Readonly<Record<string, string | undefined>>;

export interface Column {
  name: string;
  /** What is wrong with a cell that isn't blank. */
  fault(cell: string): Message | undefined;
  isOptional?: boolean;
  /** The one spelling by which a cell is looked up, where it may have several. */
  standard?(cell: string): string;
}

export interface Fault {
  /** The row's index from 0, not counting the headings. */
  row: number;
  cause: Message;
}

export interface TableRules {
  columns: readonly Column[];
  /** The columns that together identify a row. */
  key: readonly string[];
  /** Two columns that bound a range. Rows that share the key may not overlap in it. */
  range?: readonly [from: string, to: string];
  /** The built-in rows; undefined for a table that is only in the books. */
  rows?: TableCells;
  /** Checks for a fault that involves several rows. */
  check?(rows: readonly TableRow[]): Fault | undefined;
}

/** A term of a dice formula that stands for the level's honor die. */
export const HONOR_TERM = /\bhonou?r\b/gi;

export function column(name: string, isValid: (cell: string) => boolean, cause: Message): Column {
  return { name, fault: (cell) => (isValid(cell) ? undefined : cause) };
}

export const optional = (rules: Column): Column => ({ ...rules, isOptional: true });

export const text = (name: string): Column => ({ name, fault: () => undefined });

/** Parses a number. "2.000" is refused, since it may mean two or two thousand. */
export function numberIn(cell: string | undefined): number | undefined {
  const signed = cell?.replace("−", "-") ?? "";
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(signed)) return undefined;
  const plain = /^[+-]?[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?$/.test(signed) ? signed.replace(/[,\s]/g, "") : signed;
  return /^[+-]?\d{1,9}(?:\.\d{1,4})?$/.test(plain) ? Number(plain) : undefined;
}

export function whole(name: string, least = -Infinity): Column {
  const cause = least === -Infinity ? message("Hack.fault.whole") : message("Hack.fault.wholeFrom", { least });
  return column(name, (cell) => Number.isInteger(numberIn(cell)) && (numberIn(cell) ?? 0) >= least, cause);
}

export const amount = (name: string): Column =>
  column(name, (cell) => (numberIn(cell) ?? -1) >= 0, message("Hack.fault.amount"));

export const dice = (name: string): Column =>
  column(name, (cell) => readDice(cell) !== undefined, message("Hack.fault.dice"));

export const diceWithHonor = (name: string): Column =>
  column(name, (cell) => readDice(cell.replace(HONOR_TERM, "1")) !== undefined, message("Hack.fault.dice"));

export const choice = (name: string, choices: readonly string[]): Column =>
  column(name, (cell) => choices.includes(cell.toLowerCase()), message("Hack.fault.choice", { choices }));

export function marksIn(row: TableRow | undefined): Mark[] {
  return MARKS.filter((mark) => row?.mark?.toLowerCase().includes(mark));
}

export const MARK: Column = optional(
  column(
    "mark",
    (cell) => cell.split(/\W+/).every((word) => isOneOf(MARKS, word.toLowerCase())),
    message("Hack.fault.choice", { choices: MARKS }),
  ),
);

/**
 * Normalises a cell for look-up, so that "Magic User / Fighter" equals "fighter/magic-user", and "gray" equals "grey".
 */
export function keyOf(cell: string | number = ""): string {
  const parts = String(numberIn(String(cell)) ?? cell)
    .toLowerCase()
    .replaceAll("gray", "grey")
    .replaceAll("&", "and")
    .split("/");
  return parts
    .map((part) => part.replace(/(?!^-\d)[^\p{L}\p{N}+]/gu, ""))
    .sort()
    .join("/");
}

export function withHeadings({ columns }: TableRules, rows: TableCells): TableRow[] {
  return rows.map((cells) =>
    Object.fromEntries(
      columns.map((rules, index) => {
        const cell = cells[index]?.trim();
        return [rules.name, cell ? (rules.standard?.(cell) ?? cell) : undefined];
      }),
    ),
  );
}

function cellFault({ columns }: TableRules, row: TableRow): Message | undefined {
  for (const rules of columns) {
    const cell = row[rules.name];
    if (cell === undefined && !rules.isOptional) return message("Hack.fault.blank", { column: rules.name });
    const fault = cell === undefined ? undefined : rules.fault(cell);
    const cause = fault && /^[\d.]+\.\d{3}$/.test(cell ?? "") ? message("Hack.fault.points") : fault;
    if (cause) return message("Hack.fault.cell", { column: rules.name, cell: cell ?? "", cause });
  }
  return undefined;
}

/** Returns a row's range. A blank upper bound defaults to the lower bound. */
export function boundsOf(row: TableRow, [from, to]: readonly [string, string]): [number, number] {
  const lowest = numberIn(row[from]) ?? 0;
  return [lowest, numberIn(row[to]) ?? lowest];
}

/** The first thing that is wrong with a table. */
export function faultIn(rules: TableRules, cells: TableCells): Fault | undefined {
  const rows = withHeadings(rules, cells);
  const seen = new Map<string, [number, number][]>();
  for (const [index, row] of rows.entries()) {
    const [from, to] = rules.range ? boundsOf(row, rules.range) : [0, 0];
    const key = JSON.stringify(rules.key.map((name) => keyOf(row[name])));
    const others = seen.get(key) ?? [];
    const clash = others.some(([lowest, highest]) => from <= highest && to >= lowest);
    const cause =
      cellFault(rules, row) ??
      (from > to ? message("Hack.fault.backwards") : undefined) ??
      (clash ? message(rules.range ? "Hack.fault.overlap" : "Hack.fault.twice") : undefined);
    if (cause) return { row: index, cause };
    seen.set(key, [...others, [from, to]]);
  }
  return rules.check?.(rows);
}
