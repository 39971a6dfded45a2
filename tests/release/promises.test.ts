import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { GENERATIONS, openTable } from "../e2e/table.ts";
import { publicSurface } from "./surface.ts";

const RELEASES = readdirSync("tests/release").filter((name) => /^\d/.test(name));
const frozen = (release, name) => JSON.parse(readFileSync(`tests/release/${release}/${name}.json`, "utf8"));

/** What is ours in a document, and in those that it holds. */
const ours = ({ name, system, flags, items = [], effects = [] }) => ({
  ...(name && { name }),
  system,
  flags,
  ...(items.length > 0 && { items: items.map(ours) }),
  ...(effects.length > 0 && { effects: effects.map(({ flags: kept, statuses }) => ({ flags: kept, statuses })) }),
});

test("this version is frozen", () => {
  expect(RELEASES).toContain(version);
});

describe.each(RELEASES)("release %s", (release) => {
  test("its public names are all still there", async () => {
    const today = await publicSurface((await openTable(14)).gm);
    const lost = Object.entries(frozen(release, "surface")).flatMap(([kind, names]) =>
      names.filter((name) => !today[kind].includes(name)).map((name) => `${kind}: ${name}`),
    );
    expect(lost).toEqual([]);
  }, 120_000);

  test.each(GENERATIONS)("its world opens whole in v%i", async (generation) => {
    const world = frozen(release, "world");
    const { gm } = await openTable(generation, { world: structuredClone(world) });
    for (const kind of ["actors", "items", "messages", "combats"]) {
      const loaded = await gm.page.evaluate((key) => game[key].map((each) => each.toObject()), kind);
      expect(loaded).toMatchObject(world[kind].map(ours));
    }
    await gm.openSidebar("chat");
    await expect.poll(() => gm.cards().count()).toBe(world.messages.length);
    for (const { name } of world.actors) await gm.openSheet(name);
    expect(await gm.page.locator("body").textContent()).not.toMatch(/SIMGENS\.[A-Z]/);
    expect(await gm.notifications()).toEqual([]);
  });
});
