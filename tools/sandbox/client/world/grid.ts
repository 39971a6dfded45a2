import { asData } from "../../shared/objects.ts";
import { session } from "../core/session.ts";
import { strict } from "../core/strict.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

interface Stored {
  type: number;
  size: number;
  distance: number;
  units: string;
}

export interface Grid extends Stored {
  sizeX: number;
  sizeY: number;
  measurePath(waypoints: Point[]): { distance: number };
}

// fvtt-types 13, common/constants: GRID_TYPES.
const [GRIDLESS, SQUARE] = [0, 1];
const [HEX_ROWS, HEX_COLUMNS] = [
  [2, 3],
  [4, 5],
];
const POINT_TO_POINT = 2 / Math.sqrt(3);

/** What so many diagonals count for. fvtt-types 13, common/constants: GRID_DIAGONALS. Assumed: an illegal one is two steps. */
const DIAGONALS: ((count: number) => number)[] = [
  (count) => count,
  (count) => count * Math.SQRT2,
  (count) => count * 1.5,
  (count) => count * 2,
  (count) => count + Math.floor(count / 2),
  (count) => count + Math.ceil(count / 2),
  (count) => count * 2,
];

// foundryvtt#9998: one world setting, whose default is the manifest's, or else a square to a diagonal.
function steps(across: number, down: number): number {
  const rule = session.settings["core.gridDiagonals"] ?? asData(asData(session.manifest).grid).diagonals ?? 0;
  const diagonals = Math.min(across, down);
  return Math.max(across, down) - diagonals + (DIAGONALS[Number(rule)]?.(diagonals) ?? NaN);
}

/** Assumed: places between grid spaces count in fractions, and a change of height is one more axis. */
function spacesBetween({ type, size, distance }: Stored, from: Point, to: Point): number {
  const [across, down] = [Math.abs(to.x - from.x) / size, Math.abs(to.y - from.y) / size];
  const up = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / distance;
  if (type === GRIDLESS) return Math.hypot(across, down, up);
  if (type === SQUARE) return steps(steps(across, down), up);
  const [along, lines] = HEX_ROWS.includes(type) ? [across, down * POINT_TO_POINT] : [down, across * POINT_TO_POINT];
  // Each line of hexes that is crossed gives half a hex along it for nothing.
  return steps(Math.max(lines, along + lines / 2), up);
}

/** fvtt-types 13, common/grid/base: the prepared grid has a size for each axis, and measures a path in the scene's units. */
export function prepareGrid(grid: Stored): void {
  Object.assign(grid, {
    sizeX: grid.size * (HEX_COLUMNS.includes(grid.type) ? POINT_TO_POINT : 1),
    sizeY: grid.size * (HEX_ROWS.includes(grid.type) ? POINT_TO_POINT : 1),
    measurePath(waypoints: Point[]) {
      const legs = waypoints.map((to, index) => spacesBetween(grid, waypoints[index - 1] ?? to, to));
      return strict("measurePath()", { distance: legs.reduce((sum, leg) => sum + leg, 0) * grid.distance });
    },
  });
}
