export type Reaction = "attacks" | "hostile" | "uncertain" | "indifferent" | "friendly";

export const REACTION_DICE = "2d6";

/** R38: reactions work as in D&D. These are the bands of B/X. */
export function reactionTo(total: number): Reaction {
  if (total <= 2) return "attacks";
  if (total <= 5) return "hostile";
  if (total <= 8) return "uncertain";
  return total <= 11 ? "indifferent" : "friendly";
}

/** R43. A wandering-monster check: its odds, such as 1 in 6, and the roll. */
export interface Check {
  chance: number;
  die: number;
  roll: number;
}

export function isMet({ chance, roll }: Check): boolean {
  return roll <= chance;
}

export type Range = readonly [low: number, high: number];

export function rowsAt<Row extends { range: Range }>(rows: readonly Row[], total: number): Row[] {
  return rows.filter(({ range: [low, high] }) => low <= total && total <= high);
}

function runsWhere([least, most]: Range, holds: (total: number) => boolean): Range[] {
  const runs: [number, number][] = [];
  for (let total = least; total <= most; total++) {
    if (!holds(total)) continue;
    const last = runs.at(-1);
    if (last?.[1] === total - 1) last[1] = total;
    else runs.push([total, total]);
  }
  return runs;
}

/** Finds a table's flaws: totals with no row, totals with several rows, and rows that the die can't reach. */
export function flawsOf(
  rows: readonly { range: Range }[],
  die: Range,
): Record<"gaps" | "overlaps" | "beyond", Range[]> {
  const ends = rows.flatMap(({ range }) => range);
  const count = (total: number): number => rowsAt(rows, total).length;
  return {
    gaps: runsWhere(die, (total) => count(total) === 0),
    overlaps: runsWhere(die, (total) => count(total) > 1),
    beyond: runsWhere(
      [Math.min(...ends), Math.max(...ends)],
      (total) => count(total) > 0 && (total < die[0] || total > die[1]),
    ),
  };
}

/** Who has walked into a marked place since it last rolled, and when the last of them did, in milliseconds. */
export interface Visit {
  walkers: readonly string[];
  at: number;
}

/** How long the rest of a party may take to follow someone through a narrow place. */
const STRAGGLING = 120_000;

/** R43. A place rolls once per party, so it doesn't roll for those who join a friend inside or follow one through. */
export function arrival(
  entering: readonly string[],
  inside: readonly string[],
  last: Visit | undefined,
  at: number,
): { rolls: boolean; visit: Visit } {
  const ahead = last && at - last.at < STRAGGLING ? last.walkers : [];
  const isFollowing = ahead.length > 0 && entering.every((walker) => !ahead.includes(walker));
  const rolls = !isFollowing && inside.every((walker) => entering.includes(walker));
  return { rolls, visit: { walkers: rolls ? entering : [...new Set([...ahead, ...entering])], at } };
}
