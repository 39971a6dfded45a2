import { least, most, rowsOf, type TextRow, type Run } from "./runs.ts";
import { isLabelled, isProse, isStoredByColumn, share, sides } from "./sides.ts";
import { tableRows } from "./tables.ts";

const MOST_SPLITS = 3;
/** Each gutter that is tried costs a pass over the page. */
const MOST_GUTTERS = 80;

/** Rows that follow each other down the page. Where `isSplit`, what is left of the gutter is read first. */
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

/** A column could begin wherever a run does, away from the edges. */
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

/** Counts lines and not cells, so that a gap in a table can't outweigh the gutter beside it. */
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

/** A short heading under two columns doesn't reach the gutter. Only the file's own order shows that it is under both. */
function startsAnew(below: readonly TextRow[], above: readonly TextRow[], gutter: number): boolean {
  const [next, previous] = [below[0]?.[0], above.at(-1)?.[0]];
  if (!next || !previous || (above.length < 3 && next.y - previous.y < 1.6 * previous.size)) return false;
  const orders = (rows: readonly TextRow[]): number[] => rows.flat().map(({ order }) => order);
  return most(orders(above)) < least(orders(below)) && next.x < gutter && isStoredByColumn(above, gutter);
}

/** Two columns each make sense alone. Labels with their values beside them don't. */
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
