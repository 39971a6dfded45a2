import { least, median, type TextRow } from "./runs.ts";

const WIDEST_LINE = 400;

/** A block as text: a blank line where the page has a gap, and a table's cells padded to stand under each other. */
export function linesOf(rows: readonly TextRow[]): string[] {
  const left = least(rows.map(([{ x }]) => x));
  const unit = letterWidth(rows);
  const leading = median(rows.slice(1).map(([{ y }], above) => y - (rows[above]?.[0].y ?? y))) ?? 0;
  return rows.flatMap((row, index) => {
    const [{ x, y, size }] = row;
    const above = rows[index - 1];
    const isInTable = row.length > 1 || ((above?.length ?? 0) > 1 && x - left > 4 * size);
    let line = "";
    for (const run of row) {
      const column = isInTable ? Math.min(WIDEST_LINE, Math.round((run.x - left) / unit)) : 0;
      line = (line && `${line}  `).padEnd(column) + run.text;
    }
    const widest = isInTable && (above?.length ?? 0) > 1 ? 3 * size : Math.min(2 * size, Math.max(1.3 * leading, size));
    return above && y - above[0].y > widest ? ["", line] : [line];
  });
}

/** Returns the width of one output character, small enough that no cell pushes the next out of line. */
function letterWidth(rows: readonly TextRow[]): number {
  const size = median(rows.map(([run]) => run.size)) ?? 1;
  const room = rows.flatMap((row) =>
    row.slice(1).map((next, index) => (next.x - (row[index]?.x ?? 0)) / ((row[index]?.text.length ?? 0) + 3)),
  );
  return Math.max(0.25 * size, Math.min(0.5 * size, least(room)));
}
