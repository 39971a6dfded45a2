import Papa from "papaparse/papaparse.min.js";
import { csvOf, unguarded } from "../../paper/csv.ts";
import { isRecord, parseJson } from "../../shared/json.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";
import { rulesOf, TABLE_IDS, type OwnTables, type TableId } from "./index.ts";
import { faultIn, keyOf, type TableCells } from "./table.ts";

const MOST_ROWS = 5000;

export type Reading<Value> = { value: Value } | { refusal: Message };

export function tableName(id: TableId): Message {
  return message(`Hack.table.${id}.name`);
}

/** Returns a table as CSV. With no rows, the result is a template of headings. */
export function tableCsv(id: TableId, rows: TableCells): string {
  const { columns } = rulesOf(id);
  return csvOf([
    columns.map(({ name }) => name),
    ...rows.map((cells) => columns.map((_, index) => cells[index] ?? "")),
  ]);
}

function refusal(id: TableId, row: number, cause: Message): Reading<never> {
  return { refusal: message("Hack.fault.table", { table: tableName(id), row, cause }) };
}

/** Drops blank rows and validates the rest. Errors use spreadsheet row numbers, starting at `firstRow`. */
export function checkedRows(id: TableId, cells: TableCells, firstRow = 2): Reading<TableCells> {
  const filled = cells
    .map((row, index) => ({ row: row.map((cell) => cell.trim()), index }))
    .filter(({ row }) => row.some(Boolean));
  const rows = filled.map(({ row }) => row);
  const fault =
    rows.length > MOST_ROWS
      ? { row: MOST_ROWS, cause: message("Hack.fault.tooLong", { most: MOST_ROWS }) }
      : faultIn(rulesOf(id), rows);
  return fault ? refusal(id, firstRow + (filled[fault.row]?.index ?? 0), fault.cause) : { value: rows };
}

/** Columns are matched by heading, in any order. The delimiter may be a comma, semicolon or tab. */
function readTableCsv(id: TableId, content: string): Reading<TableCells> {
  const text = content
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^sep=.\n/i, "");
  const firstLine = /^.*[^\s,;].*$/m.exec(text)?.[0] ?? "";
  const delimiter = ["\t", ";"].find((sign) => firstLine.includes(sign)) ?? ",";
  const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
  const { columns } = rulesOf(id);
  // A title may stand above the headings.
  const required = columns.filter(({ isOptional }) => !isOptional).map(({ name }) => keyOf(name));
  const tops = [
    data.findIndex((row) => required.every((name) => row.map(keyOf).includes(name))),
    data.findIndex((row) => row.some((cell) => cell.trim())),
  ];
  const top = tops.find((row) => row >= 0) ?? 0;
  const headings = (data[top] ?? []).map(keyOf);
  const missing = columns.find(({ name, isOptional }) => !isOptional && !headings.includes(keyOf(name)));
  if (missing) return refusal(id, top + 1, message("Hack.fault.noColumn", { column: missing.name }));
  const isKnown = (heading: string, at: number): boolean =>
    columns.some(({ name }) => keyOf(name) === heading) && headings.indexOf(heading) === at;
  const stray = headings.findIndex((heading, at) => heading && !isKnown(heading, at));
  if (stray >= 0) return refusal(id, top + 1, message("Hack.fault.strayColumn", { column: data[top]?.[stray] ?? "" }));
  if (errors.length > 0) return refusal(id, data.length, message("Hack.fault.quote"));
  const body = data.slice(top + 1);
  const wide = body.findIndex((row) => row.some((cell, at) => cell.trim() && !headings[at]));
  if (wide >= 0) return refusal(id, top + 2 + wide, message("Hack.fault.wide"));
  const cellOf = (row: string[], name: string): string => {
    const cell = unguarded(row[headings.indexOf(keyOf(name))] ?? "");
    // A spreadsheet that uses semicolons writes 0.5 as 0,5. Its 1,500 becomes 1.500, which is refused as ambiguous.
    return delimiter === ";" ? cell.replace(/^(\d+),(\d+)$/, "$1.$2") : cell;
  };
  return checkedRows(
    id,
    body.map((row) => columns.map(({ name }) => cellOf(row, name))),
    top + 2,
  );
}

/** A world's tables as one object of CSV texts: what the setting holds, and what the command takes as JSON. */
export function bundleOf(own: OwnTables): Record<string, string> {
  return Object.fromEntries(TABLE_IDS.flatMap((id) => (own[id] ? [[id, tableCsv(id, own[id])]] : [])));
}

export function readBundle(bundle: unknown): { own: OwnTables; refusals: Message[] } {
  const [own, refusals]: [OwnTables, Message[]] = [{}, []];
  if (!isRecord(bundle)) return { own, refusals: [message("Hack.fault.bundle")] };
  for (const [id, content] of Object.entries(bundle)) {
    if (!isOneOf(TABLE_IDS, id) || typeof content !== "string") {
      refusals.push(message("Hack.fault.unknownTable", { name: id }));
      continue;
    }
    const read = readTableCsv(id, content);
    if ("value" in read) own[id] = read.value;
    else refusals.push(read.refusal);
  }
  return { own, refusals };
}

/** Reads a JSON file of all tables, or a CSV of one. The file's name identifies the table, or else `otherwise` does. */
export function readTableFile(path: string, content: string, otherwise?: TableId): ReturnType<typeof readBundle> {
  if (/\.json$/i.test(path)) return readBundle(parseJson(content));
  // A browser saves a second copy as "racePoints (1).csv".
  const stem = /(?<![a-z])([a-z]+)(?: ?\(\d+\))?\.[a-z]+$/i.exec(path)?.[1]?.toLowerCase();
  return readBundle({ [TABLE_IDS.find((id) => id.toLowerCase() === stem) ?? otherwise ?? path]: content });
}
