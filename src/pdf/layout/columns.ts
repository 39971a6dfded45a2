import { least, most, rowsOf, type TextRow, type Run } from "./runs.ts";
import { isLabelled, isProse, isStoredByColumn, share, sides } from "./sides.ts";
import { tableRows } from "./tables.ts";

const MOST_SPLITS = 3;
/** Each gutter that is tried costs a pass over the page. */
const MOST_GUTTERS = 80;

/** Consecutive rows of a page. If `isSplit`, the text left of the gutter is read before the text right of it. */
interface Band {
  rows: TextRow[];
  isSplit: boolean;
}

/** The blocks of a page in reading order, each a list of rows to be read straight across. */
export function blocksOf(runs: readonly Run[], splits = 0): TextRow[][] {
  const rows = rowsOf(runs);
  let best = { score: 0, gutter: 0, bands: [] as Band[] };
  for (const gutter of splits < MOST_SPLITS ? guttersOf(runs) : []) {
    const bands = bandsOf(rows, gutter);
    const score = bands.reduce((sum, band) => sum + (band.isSplit ? balance(band.rows, gutter) : 0), 0);
    if (score > best.score) best = { score, gutter, bands };
  }
  if (best.score === 0) return [rows];
  return best.bands.flatMap(({ rows: inBand, isSplit }) =>
    isSplit ? sides(inBand.flat(), best.gutter).flatMap((side) => blocksOf(side, splits + 1)) : [inBand],
  );
}

/** Returns candidate gutters: the commonest x positions at which runs start, away from the page's edges. */
function guttersOf(runs: readonly Run[]): number[] {
  const left = least(runs.map(({ x }) => x));
  const width = most(runs.map((run) => run.x + run.width)) - left;
  const uses = new Map<number, number>();
  for (const start of runs.map(({ x }) => Math.floor(x) - 1)) {
    if (start > left + width * 0.22 && start < left + width * 0.92) uses.set(start, (uses.get(start) ?? 0) + 1);
  }
  const commonest = [...uses].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, MOST_GUTTERS);
  return commonest.map(([start]) => start).sort((a, b) => a - b);
}

/** Scores a gutter by the lines on its shorter side. Counting cells would favour a gap in a table. */
function balance(rows: readonly TextRow[], gutter: number): number {
  return least(sides(rows.flat(), gutter).map((side) => rowsOf(side).length));
}

function bandsOf(rows: readonly TextRow[], gutter: number): Band[] {
  const crosses = (row: TextRow): boolean => row.some(({ x, width }) => x < gutter && x + width > gutter);
  const tabular = tableRows(rows, gutter);
  const bands: Band[] = [];
  for (const [index, row] of rows.entries()) {
    const isSplit = !crosses(row) && !tabular.has(row);
    const band = bands.at(-1);
    if (band?.isSplit === isSplit && !(isSplit && startsAnew(rows.slice(index, index + 4), band.rows, gutter)))
      band.rows.push(row);
    else bands.push({ rows: [row], isSplit });
  }
  const merged: Band[] = [];
  for (const band of bands) {
    band.isSplit &&= areColumns(band.rows, gutter);
    const last = merged.at(-1);
    if (last && !last.isSplit && !band.isSplit) last.rows.push(...band.rows);
    else merged.push(band);
  }
  return merged;
}

/** Detects a short heading below both columns. It doesn't cross the gutter, so only the file's order reveals it. */
function startsAnew(below: readonly TextRow[], above: readonly TextRow[], gutter: number): boolean {
  const [next, previous] = [below[0]?.[0], above.at(-1)?.[0]];
  if (!next || !previous || (above.length < 3 && next.y - previous.y < 1.6 * previous.size)) return false;
  const orders = (rows: readonly TextRow[]): number[] => rows.flat().map(({ order }) => order);
  return most(orders(above)) < least(orders(below)) && next.x < gutter && isStoredByColumn(above, gutter);
}

/** Returns whether the two sides are separate columns, as opposed to labels with their values beside them. */
function areColumns(rows: readonly TextRow[], gutter: number): boolean {
  const [left, right] = sides(rows.flat(), gutter);
  if (left.length === 0 || right.length === 0) return false;
  const hasFigure = (row: TextRow): boolean => isLabelled(row[0]) && row.some(({ text }) => /\d/.test(text));
  const standsAlone = (side: Run[]): boolean =>
    rowsOf(side).filter((row) => isProse(row[0]) || hasFigure(row)).length > 1;
  const isOnlyLabels = share(left, (run) => isLabelled(run) && /^[^\d:]*:?$/.test(run.text)) > 0.7;
  const isByColumn = isStoredByColumn(rows, gutter);
  if (isOnlyLabels && !(isByColumn && left.some(isProse))) return false;
  return isByColumn || standsAlone(left) || (standsAlone(right) && left.some(isProse));
}
