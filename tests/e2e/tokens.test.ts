import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packUuid } from "../../src/model/packs.ts";
import {
  arrange,
  button,
  fill,
  hitPoints,
  importText,
  ODO,
  openTable,
  ORCS,
  roll,
  rollButton,
  textOf,
} from "./table.ts";

const ANA = "Ana (Thief 1): AC 7; hp 4; DEX 16. Equipment: dagger.";

const tokensOf = (host) => host.snapshot().scenes[0].tokens;
const run = (seat, code) => seat.page.evaluate(`(async () => { await ${code}; })()`);

test("S57 a card and the Tokens window agree with the ruler, from where a move ends", async () => {
  const { gm, host } = await openTable(13);
  await importText(gm, ANA, ORCS);
  await arrange(gm, { Ana: [0, 0], "Orc 1": [5, 5] });
  await gm.target("Orc 1");
  await gm.openSidebar("chat");
  const thrown = (await gm.openSheet("Ana"))
    .locator(".attack", { hasText: /thrown/i })
    .locator("button.roll")
    .first();
  const card = await roll(gm, thrown, [10, 10, 1]);
  await expect.poll(() => card.textContent()).toMatch(/long range/i);
  await gm.closeWindows();

  await gm.select("Ana");
  await button(await gm.openSidebar("actors"), "Tokens").click();
  const row = gm.page.locator(".simgens-tokens :is(tr, li)", { hasText: "Orc 1" });
  await textOf(row).toMatch(/\b25\b/);
  const orc = 'canvas.scene.tokens.getName("Orc 1")';
  const { x, y } = tokensOf(host).find(({ name }) => name === "Ana");
  // Squares, no grid, rows of hexes, columns of hexes, and a flier.
  for (const [type, place, feet] of [
    [1, { x: x + 400, y: y + 300 }, 20],
    [0, { x: x + 300, y: y + 400 }, 25],
    [2, { x: x + 300, y: y + 173 }, 20],
    [4, { x: x + 173, y: y + 500 }, 30],
    [1, { x: x + 100, y, elevation: 40 }, 40],
  ]) {
    await run(gm, `canvas.scene.update({ "grid.type": ${type} })`);
    await run(gm, `${orc}.update(${JSON.stringify(place)})`);
    await textOf(row).toMatch(new RegExp(`\\b${feet}\\b`));
  }
}, 60_000);

test("S57 the world's rule for diagonals counts", async () => {
  const { gm } = await openTable(14, { world: { settings: { "core.gridDiagonals": 4 } } });
  await importText(gm, ANA, ODO);
  await arrange(gm, { Ana: [0, 0], Odo: [5, 5] });
  await gm.select("Ana");
  await button(await gm.openSidebar("actors"), "Tokens").click();
  await textOf(gm.page.locator(".simgens-tokens :is(tr, li)", { hasText: "Odo" })).toMatch(/\b35\b/);
});

test("S36 S54 S55 S58 tokens are upright, never stacked, numbered on, and placed in the region that they come from", async () => {
  const { gm, host } = await openTable(14);
  await importText(gm, ODO, ANA, ANA.replace("Ana", "Bea"), "2 Goblins: AC 6; HD 1-1; hp 2, 7; D 1-6");
  await gm.select("Goblin 1", "Goblin 2");
  await gm.runMacro("Weigh the Odds");
  await textOf(gm.page.locator(".simgens-odds .chances.party li").first()).toContain("Goblins ×2 with 2, 7 hp");
  await gm.closeWindows();

  await arrange(gm, { Odo: [0, 0], Ana: [0, 1], Bea: [1, 1] });
  const Table = packUuid("encounters", "dungeon-level-1");
  await gm.markRegion("Hall", { column: 10, row: 0, width: 1, height: 4 }, "Wandering Monsters", { Chance: 2, Table });
  await gm.openSidebar("chat");
  await gm.queueDice(2, 3, 3, 6, 6);
  await gm.moveToken("Odo", 10, 0);
  await button(gm.lastCard(), "Place 3, hidden").click();
  await button(gm.lastCard(), "3 placed").waitFor();
  const met = tokensOf(host)
    .filter(({ hidden }) => hidden)
    .map(({ name, x, y }) => [name, x, y]);
  expect(met).toEqual([
    ["Goblin 3", 1200, 300],
    ["Goblin 4", 1200, 400],
    ["Goblin 5", 1200, 500],
  ]);

  await gm.page.evaluate(async () => {
    const folder = await Folder.implementation.create({ name: "Lair", type: "Actor" });
    await game.actors.getName("Goblins").update({ folder: folder.id });
  });
  await gm.setLag(200);
  await gm.page.evaluate(async () => {
    const { folder } = game.actors.getName("Goblins");
    await Promise.all([1, 2].map(() => game.simgens.placeFolder(folder)));
  });
  const tokens = tokensOf(host);
  expect(new Set(tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(12);
  expect(new Set(tokens.map(({ name }) => name).filter((name) => name.startsWith("Goblin"))).size).toBe(9);

  await run(gm, 'Actor.implementation.create({ name: "New", type: "monster" })');
  const looks = [...tokens, ...host.snapshot().actors.map(({ prototypeToken }) => prototypeToken)];
  expect(looks.filter(({ lockRotation }) => !lockRotation)).toEqual([]);
}, 90_000);

test("S56 hit points set on an actor reach its tokens, but not one that is wounded", async () => {
  const { gm } = await openTable(13);
  await run(gm, 'game.simgens.quickMonster("Brute: AC 6 HD 2 D 1-8")');
  await gm.queueDice(4, 4, 5, 5);
  await run(gm, 'game.simgens.quickMonster("2 Ogres: AC 6 HD 2 D 1-8")');
  await run(gm, 'canvas.scene.tokens.getName("Ogre 1").actor.update({ "system.hp.value": 1 })');
  await run(gm, 'game.actors.getName("Ogres").update({ "system.hp": { value: 20, max: 20 } })');
  await hitPoints(gm, "Ogre 2").toBe(20);
  await hitPoints(gm, "Ogre 1").toBe(1);

  const sheet = await gm.openSheet("Brute");
  for (const value of [3, 2]) {
    await fill(sheet.locator("[name='system.hp.value']"), value);
    await hitPoints(gm, "Brute").toBe(value);
  }
}, 60_000);

test("S61 three goblins dragged singly from the pack attack as a group", async () => {
  const { gm } = await openTable(14);
  await importText(gm, ODO);
  for (const column of [1, 2, 3]) await gm.dropFromPack("simgens.monsters", "Goblin", { column, row: 1 });
  await gm.select("Goblin", "Goblin", "Goblin");
  await gm.target("Odo");
  await gm.openSidebar("chat");
  const sheet = await gm.openTokenSheet("Goblin");
  const card = await roll(gm, rollButton(sheet.locator(".attack").first(), /./), []);
  expect(await card.locator(".contest").count()).toBe(3);
}, 60_000);

test.each([13, 14])(
  "S58 the first release's tokens are stood upright in v%i, once",
  async (generation) => {
    const world = JSON.parse(readFileSync("tests/release/0.1.0/world.json", "utf8"));
    world.packs = [{ name: "old", label: "Old", type: "Actor", documents: [structuredClone(world.actors[0])] }];
    const { gm, host } = await openTable(generation, { world });
    const turning = () => {
      const { actors, packs } = host.snapshot();
      const looks = [
        ...tokensOf(host),
        ...[...actors, ...packs[0].documents].map(({ prototypeToken }) => prototypeToken),
      ];
      return looks.filter(({ lockRotation }) => !lockRotation).length;
    };
    await expect.poll(() => host.snapshot().settings["simgens.formatVersion"], { timeout: 30_000 }).toBe(2);
    expect(turning()).toBe(0);
    await run(gm, "canvas.scene.tokens.contents[0].update({ lockRotation: false })");
    await gm.reload();
    await gm.openSheet(world.actors[0].name);
    expect(turning()).toBe(1);
  },
  60_000,
);
