import Papa from "papaparse/papaparse.min.js";

/** Matches a cell that a spreadsheet would run as a formula. A signed number is safe. */
const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)'*\s*[=+\-@\t\r]/;

function written(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: "\r\n" })}\r\n`;
}

/** Prefixes a formula-like cell with an apostrophe, so that a spreadsheet treats it as text. */
export function csvOf(rows: readonly (readonly string[])[]): string {
  return written(rows.map((row) => row.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell))));
}

/** What a spreadsheet would rewrite: "+10" loses its sign, "1-1" and "May 3" become dates, "1e3" a thousand. */
const REWRITTEN = [
  /^\s*[=+\-@＝＋－＠]/,
  /^(?=.*\d)[\d\s+\-/:.,%$()]+(?:e[+-]?\d+|[ap]m?)?$/i,
  /^(?=.*\d)[\d\s./-]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[\d\s.,/-]*$/i,
  /^(?:true|false)$/i,
];

/** Returns CSV for viewing, not for importing again. Strings that a spreadsheet would rewrite get an apostrophe. */
export function spreadsheetOf(rows: readonly (readonly (string | number)[])[]): string {
  const kept = (cell: string | number): string =>
    typeof cell === "string" && (FORMULA.test(cell) || REWRITTEN.some((pattern) => pattern.test(cell)))
      ? `'${cell}`
      : String(cell);
  // Without the byte order mark, Excel takes the file for the local code page.
  return `\uFEFF${written(rows.map((row) => row.map(kept)))}`;
}

export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
