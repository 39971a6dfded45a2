import { COLUMNS, PASSAGES, ROOMS, ROWS, SQUARE, type Door, type Square } from "./dungeon.ts";

/** In pixels, as Foundry stores a wall. */
export type Line = [x1: number, y1: number, x2: number, y2: number];

export const FLOOR = [...ROOMS.flatMap(({ floor }) => floor), ...PASSAGES];

export function isFloor([column, row]: Square): boolean {
  return FLOOR.some(([x, y, width, height]) => column >= x && column < x + width && row >= y && row < y + height);
}

export function centreOf([column, row]: Square): { x: number; y: number } {
  return { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
}

export function lineOf({ at: [column, row], side }: Pick<Door, "at" | "side">): Line {
  const [x, y] = [column * SQUARE, row * SQUARE];
  return side === "north" ? [x, y, x + SQUARE, y] : [x, y, x, y + SQUARE];
}

/** Every side of a square with floor on one hand and rock on the other. Sides in a row are joined into one line. */
export function outline(): Line[] {
  const lines: Line[] = [];
  for (const side of ["north", "west"] as const) {
    const runs: Line[] = [];
    for (let row = 0; row <= ROWS; row++) {
      for (let column = 0; column <= COLUMNS; column++) {
        if (isFloor([column, row]) === isFloor(side === "north" ? [column, row - 1] : [column - 1, row])) continue;
        const line = lineOf({ at: [column, row], side });
        const run = runs.find(([, , x, y]) => x === line[0] && y === line[1]);
        if (run) run.splice(2, 2, line[2], line[3]);
        else runs.push(line);
      }
    }
    lines.push(...runs);
  }
  return lines;
}
