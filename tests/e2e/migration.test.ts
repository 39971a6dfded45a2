import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildSystem } from "../../tools/build/system.ts";
import { cutAtEveryWrite } from "./interrupting.ts";
import { button, GENERATIONS, importText, ODO, openTable, ORCS, stored, textOf } from "./table.ts";

const nextRelease = mkdtempSync(join(tmpdir(), "simgens-"));
const swapSteps = {
  name: "next-format",
  enforce: "pre",
  load: (id) => (id.endsWith("/migrations/steps.ts") ? readFileSync("tests/e2e/next-format.ts", "utf8") : null),
};

beforeAll(() => buildSystem(nextRelease, { plugins: [swapSteps] }));
afterAll(() => rmSync(nextRelease, { recursive: true }));

async function todaysWorld(generation) {
  const { host, gm } = await openTable(generation);
  await importText(gm, ODO, ORCS);
  await gm.leave();
  return structuredClone(host.snapshot());
}

const named = (list, name) => list.find((each) => each.name === name);

test("a migration that is cut short at any write is finished at the next start, with its pack locked again", async () => {
  const world = await todaysWorld(13);
  const [orcs, token] = [named(world.actors, "Orcs"), named(world.scenes[0].tokens, "Orc 2")];
  const priced = (price) => ({ ...orcs.items[0], system: { ...orcs.items[0].system, price } });
  world.actors = [{ ...orcs, system: { ...orcs.system, speed: 25 }, items: [priced(11)] }];
  world.items = [priced(7)];
  world.packs = [{ name: "old", label: "Old", type: "Item", documents: [priced(5)] }];
  world.scenes[0].tokens = [token];
  Object.assign(token.delta, { system: { ...token.delta.system, speed: 15 }, items: [priced(3)] });
  // The stamp holds the migration back until its writes can be counted.
  Object.assign(world.settings, {
    "simgens.formatVersion": 3,
    "core.compendiumConfiguration": { "world.old": { locked: true } },
  });

  const { whole, writes } = await cutAtEveryWrite({
    world,
    systemDir: nextRelease,
    prepare: (gm) => gm.page.evaluate(async () => void (await game.settings.set("simgens", "formatVersion", 2))),
    start: (gm) => gm.reload(),
    again: () => undefined,
    outcome: ({ actors, items, packs, scenes, settings }) => ({
      actors: [actors[0], scenes[0].tokens[0].delta].map(({ system }) => system),
      items: [actors[0].items, items, packs[0].documents, scenes[0].tokens[0].delta.items].map((list) =>
        list.map(({ system }) => system),
      ),
      settings,
    }),
  });
  expect(whole).toMatchObject({
    actors: [{ formatVersion: 3, move: { feet: 25 } }, { move: { feet: 15 } }],
    items: [11, 7, 5, 3].map((cost) => [{ formatVersion: 3, cost }]),
    settings: { "simgens.formatVersion": 3, "core.compendiumConfiguration": { "world.old": { locked: true } } },
  });
  expect(writes).toBeGreaterThan(8);
}, 400_000);

describe.each(GENERATIONS)("v%i", (generation) => {
  test("a step reaches actors, items, tokens and packs; a failure is named, and tried again", async () => {
    const world = await todaysWorld(generation);
    const [odo, orcs] = ["Odo", "Orcs"].map((name) => named(world.actors, name));
    const [first, second] = ["Orc 1", "Orc 2"].map((name) => named(world.scenes[0].tokens, name));
    odo.system.speed = 25;
    odo.items[0].system.price = 11;
    world.packs.push({ name: "old", label: "Old", type: "Actor", documents: [structuredClone(odo)] });
    first.delta.system = { speed: "unconvertible" };
    second.delta.system.speed = 15;
    second.delta.items = [{ ...orcs.items[0], system: { ...orcs.items[0].system, price: 3 } }];

    const { host, gm } = await openTable(generation, { systemDir: nextRelease, world });
    await expect
      .poll(() => gm.notifications())
      .toEqual([expect.stringMatching(/not complete.*Orc 1 \(The test's step refuses/)]);
    const after = structuredClone(host.snapshot());
    for (const actor of [named(after.actors, "Odo"), after.packs[0].documents[0]]) {
      expect(actor.system).toMatchObject({ formatVersion: 3, move: { feet: 25 } });
      expect(actor.system).not.toHaveProperty("speed");
      expect(actor.items[0].system).toMatchObject({ formatVersion: 3, cost: 11 });
    }
    expect(named(after.scenes[0].tokens, "Orc 2").delta).toMatchObject({
      system: { move: { feet: 15 }, hp: { max: 5 } },
      items: [{ system: { formatVersion: 3, cost: 3 } }],
    });
    expect(named(after.scenes[0].tokens, "Orc 2").delta.system).not.toHaveProperty("speed");
    expect(after.settings["simgens.formatVersion"]).toBe(2);
    await gm.leave();

    named(after.scenes[0].tokens, "Orc 1").delta.system.speed = 5;
    const again = await openTable(generation, { systemDir: nextRelease, world: after });
    await expect.poll(() => again.host.snapshot().settings["simgens.formatVersion"]).toBe(3);
    expect(stored(again.host, "Odo").system).toEqual(named(after.actors, "Odo").system);
  });

  test("an actor with text in a number field stays, repaired and reported", async () => {
    const world = await todaysWorld(generation);
    named(world.actors, "Odo").system.hp.max = "12 (was 14)";
    const { host, gm } = await openTable(generation, { world });
    await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining("repaired in: Odo")]);
    const sheet = await gm.openSheet("Odo");
    await textOf(sheet.locator(".notices")).toContain("“12 (was 14)” was not a valid value for hp.max");
    await button(sheet, "Dismiss").dispatchEvent("click");
    await expect.poll(() => stored(host, "Odo").system).toMatchObject({ hp: { value: 8, max: 12 }, repairs: [] });
  });
});
