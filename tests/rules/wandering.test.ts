import { expect, test } from "vitest";
import { appearingDice, leadingNumber } from "../../src/classic/appearing.ts";
import { freeSquares } from "../../src/importing/layout.ts";
import { arrival, isMet, reactionTo } from "../../src/rules/world/wandering.ts";

test("R38 R43 reactions fall in the bands of B/X", () => {
  expect([2, 3, 5, 6, 8, 9, 11, 12].map(reactionTo).join()).toBe(
    "attacks,hostile,hostile,uncertain,uncertain,indifferent,indifferent,friendly",
  );
});

test("R43 something comes on the chance or less", () => {
  expect([1, 2, 3].map((roll) => isMet({ chance: 2, die: 6, roll }))).toEqual([true, true, false]);
});

test("R43 a place rolls once for a party", () => {
  const first = arrival(["a", "b"], ["a", "b"], undefined, 0);
  expect(first.rolls).toBe(true);
  const rolls = (entering, inside, seconds) => arrival(entering, inside, first.visit, seconds * 1000).rolls;
  expect(rolls(["c"], ["a", "c"], 900), "joining a friend").toBe(false);
  expect(rolls(["c"], ["c"], 10), "following through").toBe(false);
  expect(rolls(["c"], ["c"], 900), "long after").toBe(true);
  expect(rolls(["a"], ["a"], 10), "coming back").toBe(true);
});

test.each([
  ["1d6 (3d6)", "1d6"],
  ["0 (2d8)", "2d8"],
  ["2–8", "2d4"],
  ["3d10 × 10", "3d10*10"],
  ["1", "1"],
  ["varies", undefined],
  ["", undefined],
])("R43 a number appearing of %j is %j", (printed, dice) => {
  expect(appearingDice(printed)).toBe(dice);
});

test("R43 a row's description may start with its number", () => {
  const texts = ["2d4 asleep", "[[/r 1d6]]", "3", "10 feet ahead"];
  expect(texts.map((text) => leadingNumber(text).dice)).toEqual(["2d4", "1d6", "3", undefined]);
});

test("R43 wanderers are placed on the party's side of a wall", () => {
  const floor = { size: 100, bounds: { x: 0, y: 0, width: 1000, height: 1000 }, taken: [] };
  const beyond = (walls) =>
    freeSquares({ ...floor, walls }, { x: 450, y: 450 }, Array(8).fill(1)).filter(({ x }) => x >= 500);
  expect(beyond([])).not.toEqual([]);
  expect(beyond([[500, 0, 500, 1000]])).toEqual([]);
});
