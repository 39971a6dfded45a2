import { expect, test } from "vitest";
import { stableId } from "../../src/model/packs.ts";

test("an id is what Foundry takes, and differs for words that differ", () => {
  const ids = Array.from({ length: 5000 }, (_, index) => stableId("monsters", `goblin-${index}`));
  expect(ids.filter((id) => !/^[a-z0-9]{16}$/.test(id))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

test("ids never change, since worlds link to them", () => {
  expect(stableId("monsters", "goblin")).toBe("7fun7t5ev8qo7su4");
});
