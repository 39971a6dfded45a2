import { least, most, type TextRow, type Run } from "./runs.ts";
import { isLabelled, isProse, isStoredByColumn, share, sides } from "./sides.ts";

/** Returns the rows of tables that span the gutter although no single cell crosses it. */
export function tableRows(rows: readonly TextRow[], gutter: number): Set<TextRow> {
  return new Set([...storedRows(rows, gutter), ...shapedRows(rows, gutter)]);
}

/** Finds table rows by file order: most files store a table row by row, but text columns one after the other. */
function storedRows(rows: readonly TextRow[], gutter: number): TextRow[] {
  const stored = rows.flat().sort((a, b) => a.order - b.order);
  const places = new Map(stored.map((run, place) => [run, place]));
  const tied: TextRow[] = [];
  let tiedProse = 0;
  for (const row of rows) {
    const beyond = row.findIndex(({ x }) => x >= gutter);
    const [before, after] = [row[beyond - 1], row[beyond]];
    if (!before || !after) continue;
    const [from = 0, to = 0] = [places.get(before), places.get(after)];
    const isWrapped = (run: Run): boolean => !isProse(run) && run.x >= before.x - before.size && run.x < gutter;
    if (to <= from || to - from > (beyond > 1 ? 3 : 1) || !stored.slice(from + 1, to).every(isWrapped)) continue;
    tied.push(row);
    if (isProse(before) && isProse(after)) tiedProse++;
  }
  // Some files, such as OCR output, store every line right across the page, so their order proves nothing.
  return tiedProse > 1 ? [] : tied;
}

/** Finds table rows by shape: consecutive rows of short cells, with few labels to the right of the gutter. */
function shapedRows(rows: readonly TextRow[], gutter: number): TextRow[] {
  const stretches: TextRow[][] = [[]];
  for (const [index, row] of rows.entries()) {
    if (row[0].y - (rows[index - 1]?.[0].y ?? 0) > 2.1 * row[0].size) stretches.push([]);
    const [left, right] = sides(row, gutter);
    // A long cell at the far end, such as a list of gear, is no sign of prose.
    if ([left[0], left.length > 1 ? undefined : right[0]].some((run) => run && isProse(run))) stretches.push([]);
    else stretches.at(-1)?.push(row);
  }
  const all = rows.flat();
  const edges = all.filter(isProse).map(({ x }) => x);
  const isAcross = (row: TextRow): boolean => sides(row, gutter).every((side) => side.length > 0);
  const isCells = (row: TextRow): boolean => isAcross(row) && !sides(row, gutter)[1].slice(0, 1).some(isProse);
  return stretches.flatMap((stretch) => {
    const table = stretch.slice(Math.max(0, stretch.findIndex(isCells)), stretch.findLastIndex(isCells) + 1);
    const across = table.filter(isCells);
    const beyond = across.flatMap((row) => sides(row, gutter)[1].slice(0, 1));
    if (across.length < 2 || across.length < table.length * 0.6 || share(beyond, isLabelled) > 0.2) return [];
    // Short lines in two columns can align by chance. In that case the file stores other text between them.
    const orders = table.flat().map(({ order }) => order);
    const [first, last] = [least(orders), most(orders)];
    if (all.filter(({ order }) => order >= first && order <= last).length > orders.length + 1) return [];
    const isAtColumnEdge = share(beyond, (cell) => edges.some((x) => Math.abs(x - cell.x) < cell.size * 1.2)) > 0.5;
    if (isAtColumnEdge && isStoredByColumn(across, gutter)) return [];
    const isTable =
      share(across, (row) => row.length > 2) > 0.7 ||
      (share(across, (row) => isLabelled(row[0])) >= 0.5 && share(beyond, ({ text }) => /^\W?\d/.test(text)) >= 0.4);
    // Include the row above, which may be a header with the creatures' names all to the right of the gutter.
    const heading = stretch[stretch.findIndex(isCells) - 1];
    return isTable ? [...(heading && heading.length > 1 && !heading.some(isProse) ? [heading] : []), ...table] : [];
  });
}
