import Papa from "papaparse/papaparse.min.js";

/** What a spreadsheet would run. A plain number is safe. */
const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)'*\s*[=+\-@\t\r]/;

/** An apostrophe ahead of a cell keeps it text. */
export function csvOf(rows: readonly (readonly string[])[]): string {
  const guarded = rows.map((row) => row.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)));
  return `${Papa.unparse(guarded, { newline: "\r\n" })}\r\n`;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
