import Papa from "papaparse/papaparse.min.js";

/** What a spreadsheet would run. A plain number is safe. */
const FORMULA = /^(?![+-]\d+(?:\.\d+)?$)'*\s*[=+\-@\t\r]/;

function written(rows: string[][]): string {
  return `${Papa.unparse(rows, { newline: "\r\n" })}\r\n`;
}

/** An apostrophe ahead of a cell keeps it text. */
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

/** For reading, not for importing again: a number stays a number, and any string stays just as it is written. */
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
