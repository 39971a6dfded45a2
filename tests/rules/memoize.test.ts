import { expect, test, vi } from "vitest";
import { memoize } from "../../src/shared/memoize.ts";

test("a short text is worked out once, even where it gives nothing", () => {
  const compute = vi.fn((text) => (text === "claw" ? 1 : undefined));
  expect(["claw", "bite", "claw", "bite"].map(memoize(compute))).toEqual([1, undefined, 1, undefined]);
  expect(compute).toHaveBeenCalledTimes(2);
});

test("long texts are not kept, nor are short ones without end", () => {
  const compute = vi.fn((text) => text.length);
  const lengthOf = memoize(compute);
  const timesWorkedOut = (text) => compute.mock.calls.filter(([given]) => given === text).length;
  const long = "x".repeat(1000);
  for (const text of [long, long, "claw", ...Array.from({ length: 10_000 }, (_, n) => String(n)), "claw"])
    lengthOf(text);
  expect([long, "claw"].map(timesWorkedOut)).toEqual([2, 2]);
});
