import { expect, test } from "vitest";
import { goldLeft } from "../../src/characters/shopping.ts";
import { typed } from "../../src/characters/views/builder-form.ts";
import { built, draft } from "./support.ts";

test("S61 typed coins count towards Gold left, and pay for what the starting gold can't", () => {
  const changes = { gold: 5, otherGear: "30 gp\n20 sp" };
  expect(goldLeft(draft("fighter", 1, changes))).toBe(37);
  expect(built("fighter", 1, changes).system.coins).toMatchObject({ gp: 35, sp: 20 });
  const armed = { ...changes, cart: { normalSword: 1 } };
  expect(goldLeft(draft("fighter", 1, armed))).toBe(27);
  expect(built("fighter", 1, armed).system.coins).toMatchObject({ gp: 25, sp: 20 });
});

test("S61 scores rolled on 3d6 are cleared for an edition that rolls 4d6, and typed ones stay", () => {
  const building = { draft: draft("fighter", 1, { abilities: { str: 9, dex: 15 } }), rolled: ["str"] };
  expect(typed(building, "edition", "bx").draft.abilities).toEqual({ str: 9, dex: 15 });
  const advanced = typed(building, "edition", "adnd1e");
  expect([advanced.draft.abilities, advanced.rolled]).toEqual([{ dex: 15 }, []]);
});
