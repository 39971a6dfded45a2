import { inspect } from "node:util";
import { expect, it } from "vitest";
import { Mutator } from "../../tools/fuzz/mutate.ts";
import { TARGETS } from "../../tools/fuzz/targets.ts";
import { actorsIn } from "./reading.ts";

it.each(Object.keys(TARGETS))("the parser of %s stands up to damaged input, and still reads some", async (name) => {
  const mutator = new Mutator(1981);
  let read = 0;
  for (let count = 0; count < 60; count++) {
    const { input, run } = TARGETS[name](mutator);
    try {
      if (await run()) read++;
    } catch (cause) {
      throw new Error(inspect(input), { cause });
    }
  }
  expect(read).toBeGreaterThan(0);
});

// Each of these would outlast the whole suite if its pattern ran away again.
it.each([
  ["a row that nearly fits in very many ways", `Name ${"AC HD hp ".repeat(10)}\nRat ${"1, ".repeat(80)}x x`],
  ["tick boxes", `hp 3 ${"☐ ".repeat(40_000)}`],
])("reads the block before %s", (_, text) => {
  expect(actorsIn(`Orc: AC 6; HD 1; D 1-6\n\n${text}`)).toMatchObject([{ name: "Orc" }]);
});

it("takes an object where a figure belongs as no figure", () => {
  const odd = { toString: 0, valueOf: 0 };
  const record = { name: "Orc", ac: 6, hd: { count: 2, mod: odd }, gear: [{ name: "rope", qty: odd }] };
  expect(actorsIn(JSON.stringify(record))).toMatchObject([{ name: "Orc", hitDice: { dice: 2, plus: 0 } }]);
});
