import { numberIn, type TableRow, type TableCells } from "./table.ts";

const LEVELS = 20;
const BAND = 5;

export const HONOR_WINDOWS: TableCells = Array.from({ length: LEVELS }, (_, index) => {
  const level = index + 1;
  return [level, 3 * level + 3, 8 * level + 9, 10 * level + 10].map(String);
});

/** Where average and great honor begin at one level, and where great honor ends. */
export function windowIn(row: TableRow): Record<"average" | "great" | "top", number> {
  const figure = (column: string): number => numberIn(row[column]) ?? 0;
  return { average: figure("average from"), great: figure("great from"), top: figure("great to") };
}

/** A line for each five points of honor from 1, with the die at each level. "1" is a flat 1. */
const DICE = `
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3 d3
d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4 d4
d3 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1 d4+1
d3 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6 d6
1 d4+1 d6 d6 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1 d6+1
1 d4 d6+1 d6+1 d6+1 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8 d8
1 d3 d6 d6+1 d6+1 d8 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1 d8+1
1 d3 d4+1 d8 d8+1 d8 d8+1 d10 d10 d10 d10 d10 d10 d10 d10 d10 d10 d10 d10 d10
1 1 d4+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1 d10+1
1 1 d4 d6 d8+1 d8+1 d8+1 d10 d10+1 d12 d12 d12 d12 d12 d12 d12 d12 d12 d12 d12
1 1 d4 d4+1 d8 d8+1 d10 d10 d10+1 d12 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1
1 1 d3 d4+1 d6+1 d10 d10 d10+1 d10+1 d12 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+1 d12+2
1 1 d3 d4 d6+1 d8+1 d10 d10+1 d10+1 d12 d12+1 d12+1 d12+2 d12+2 d12+2 d12+2 d12+2 d12+2 d12+2 d20
1 1 d3 d4 d6 d8 d10+1 d10+1 d12 d12 d12+1 d12+1 d12+2 d12+2 d12+2 d12+2 d12+2 d12+2 d20 d20
1 1 1 d3 d6 d6+1 d10 d10+1 d12 d12+1 d12+1 d12+1 d12+2 d12+2 d20 d20 d20 d20 d20 d20
1 1 1 d3 d4+1 d6+1 d8+1 d12 d12 d12+1 d12+1 d12+2 d12+2 d12+2 d20 d20 d20 d20 d20 d20
1 1 1 d3 d4+1 d6 d8+1 d10+1 d12 d12+1 d12+2 d12+2 d12+2 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d4+1 d6 d8 d10 d12+1 d12+1 d12+2 d12+2 d12+2 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d4 d4+1 d8 d8+1 d12 d12+1 d12+2 d12+2 d12+2 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d4 d4+1 d6+1 d8+1 d10+1 d12+2 d12+2 d12+2 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d4 d4+1 d6+1 d8 d10+1 d12+1 d12+2 d12+2 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d3 d4 d6+1 d8 d10 d12 d20 d20 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d3 d4 d6 d6+1 d10 d10+1 d12+2 d20 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d3 d4 d6 d6+1 d8+1 d10+1 d12+1 d20 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 d3 d3 d6 d6+1 d8+1 d10 d12 d12+2 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 1 d3 d4+1 d6 d8+1 d10 d10+1 d12+1 d20 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 1 d3 d4+1 d6 d8 d8+1 d10+1 d12 d12+2 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 1 d3 d4+1 d6 d8 d8+1 d10 d10+1 d12+1 d20 d20 d20 d20 d20 d20 d20
1 1 1 1 1 1 d4+1 d4+1 d8 d8+1 d10 d10+1 d12 d12+2 d20 d20 d20 d20 d20 d20
1 1 1 1 1 1 d4 d4+1 d6+1 d8 d8+1 d10 d10+1 d12+1 d20 d20 d20 d20 d20 d20
1 1 1 1 1 1 d4 d4+1 d6+1 d8 d8+1 d10 d10+1 d12 d12+2 d20 d20 d20 d20 d20
1 1 1 1 1 1 d4 d4+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1 d20 d20 d20 d20 d20
1 1 1 1 1 1 d4 d4 d6+1 d6+1 d8 d8+1 d10 d10+1 d12 d12+2 d20 d20 d20 d20
1 1 1 1 1 1 d3 d4 d6 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1 d20 d20 d20 d20
1 1 1 1 1 1 d3 d4 d6 d6+1 d8 d8 d8+1 d10 d10+1 d12 d12+2 d20 d20 d20
1 1 1 1 1 1 d3 d4 d6 d6+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1 d20 d20 d20
1 1 1 1 1 1 d3 d3 d6 d6 d6+1 d8 d8 d8+1 d10 d10+1 d12 d12+2 d20 d20
1 1 1 1 1 1 d3 d3 d4+1 d6 d6+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1 d20 d20
1 1 1 1 1 1 d3 d3 d4+1 d6 d6+1 d6+1 d8 d8 d8+1 d10 d10+1 d12 d12+2 d20
1 1 1 1 1 1 d3 d3 d4+1 d6 d6 d6+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1 d20
1 1 1 1 1 1 d3 d3 d4+1 d4+1 d6 d6+1 d6+1 d8 d8 d8+1 d10 d10+1 d12 d12+2
1 1 1 1 1 1 1 1 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8+1 d8+1 d10 d10+1 d12+1
1 1 1 1 1 1 1 1 d4 d4+1 d6 d6 d6+1 d6+1 d8 d8 d8+1 d10 d10+1 d12
1 1 1 1 1 1 1 1 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8+1 d8+1 d10 d10+1
1 1 1 1 1 1 1 1 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8 d8+1 d10 d10+1
1 1 1 1 1 1 1 1 d4 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8+1 d8+1 d10
1 1 1 1 1 1 1 1 d4 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8 d8+1 d10
1 1 1 1 1 1 1 1 d3 d4 d4+1 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8+1 d8+1
1 1 1 1 1 1 1 1 d3 d4 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8 d8+1
1 1 1 1 1 1 1 1 d3 d4 d4 d4+1 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8+1
1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8 d8
1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4+1 d4+1 d4+1 d6 d6 d6+1 d6+1 d8
1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4+1 d4+1 d4+1 d6 d6 d6+1 d6+1 d8
1 1 1 1 1 1 1 1 1 d3 d4 d4 d4 d4+1 d4+1 d6 d6 d6+1 d6+1 d8
1 1 1 1 1 1 1 1 1 d3 d4 d4 d4 d4+1 d4+1 d4+1 d6 d6 d6+1 d6+1
1 1 1 1 1 1 1 1 1 1 d3 d4 d4 d4+1 d4+1 d4+1 d4+1 d6 d6 d6+1
1 1 1 1 1 1 1 1 1 1 d3 d4 d4 d4 d4+1 d4+1 d4+1 d6 d6 d6+1
1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4+1 d4+1 d4+1 d6 d6
1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4 d4+1 d4+1 d6 d6
1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4 d4 d4+1 d4+1 d4+1 d6
1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4 d4+1 d4+1 d6
1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4 d4 d4+1 d4+1 d4+1
1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4 d4+1 d4+1
1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4 d4 d4+1 d4+1
1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4 d4+1
1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4 d4 d4+1
1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d4
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3 d3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3 d3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 d3
1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
`;

export const HONOR_DICE: TableCells = DICE.trim()
  .split("\n")
  .map((line, index) => [String(BAND * index + 1), String(BAND * (index + 1)), ...line.split(" ")]);
