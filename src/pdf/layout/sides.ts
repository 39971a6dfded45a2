import { least, most, type TextRow, type Run } from "./runs.ts";

const LABEL =
  /^(?:[\p{L}#%][\p{L}\d .#%/-]{0,24}:|(?:armou?r class|hit dice|hit points|move(?:ment)?|morale|save as)\b)/iu;
const SHORTEST_PROSE = 30;

export const isProse = ({ text }: Run): boolean => text.length >= SHORTEST_PROSE;
export const isLabelled = ({ text }: Run): boolean => LABEL.test(text);

export function sides(runs: readonly Run[], gutter: number): [left: Run[], right: Run[]] {
  return [runs.filter(({ x }) => x < gutter), runs.filter(({ x }) => x >= gutter)];
}

/** Returns whether the file stores all the text left of the gutter before any text right of it. */
export function isStoredByColumn(rows: readonly TextRow[], gutter: number): boolean {
  const [left = [], right = []] = sides(rows.flat(), gutter).map((side) => side.map(({ order }) => order));
  return right.length > 0 && most(left) < least(right);
}

export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}
