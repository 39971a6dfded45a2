import { blocksOf } from "./columns.ts";
import { linesOf } from "./lines.ts";
import { withoutMargins } from "./margins.ts";
import { runsOf, type Piece, type TextRow } from "./runs.ts";

export type { Piece } from "./runs.ts";

export interface Page {
  height: number;
  pieces: Piece[];
}

/** The text of some pages as a person would read it: column by column, with tables as aligned lines. */
export function readingOrder(pages: readonly Page[]): string {
  const sheets = pages.map(({ height, pieces }) => ({ height, runs: runsOf(pieces) }));
  const lines: string[] = [];
  let last: TextRow | undefined;
  for (const block of withoutMargins(sheets).flatMap((runs) => blocksOf(runs))) {
    const [first] = block;
    if (!first) continue;
    if (last && isBreak(last, first)) lines.push("");
    lines.push(...linesOf(block));
    last = block.at(-1);
  }
  return lines.join("\n");
}

/** A stat block may continue at the top of the next column, so only larger type or a vertical gap is a break. */
function isBreak([above]: TextRow, [below]: TextRow): boolean {
  return below.size > above.size * 1.1 || below.y - above.y > 1.7 * below.size;
}
