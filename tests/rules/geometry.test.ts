import { expect, test } from "vitest";
import { caughtIn } from "../../src/rules/combat/geometry.ts";
import { at } from "../support/creatures.ts";

const bySquares = (from, to) => Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));

test.each([
  ["a straight line", undefined, 2],
  ["a square to a diagonal", bySquares, 4],
])("S57 an area reaches as far as the ruler says, by %s", (_, ruler, reach) => {
  const [user, ...row] = [-1, 0, 1, 2, 3, 4, 5, 6].map((step) => ({
    uuid: step,
    place: { ...at(step * 5, step * 5), ruler },
  }));
  for (const shape of ["circle", "bolt"])
    expect(caughtIn({ shape, size: 20, width: 5 }, user, row[0], row).at(-1).uuid, shape).toBe(reach);
});
