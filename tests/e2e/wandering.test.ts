import { expect, test } from "vitest";
import { packUuid } from "../../src/model/packs.ts";
import { arrange, button, importText, ODO, openImporter, openTable, ORCS, stored, textOf } from "./table.ts";

const encounters = (seat) => seat.page.locator(".simgens-encounter");
const tokensOf = (host, name) => host.snapshot().scenes[0].tokens.filter((token) => token.name.startsWith(name));

test("R43 a marked place rolls once for the party, and its card places the monsters once", async () => {
  const { gm, host, join } = await openTable(14);
  await importText(gm, ODO, ODO.replace("Odo", "Una"), ORCS);
  for (const name of ["Odo", "Una"]) await gm.giveActor(name, "player1");
  await arrange(gm, { Odo: [0, 0], Una: [0, 1], "Orc 1": [0, 9], "Orc 2": [1, 9] });
  const Table = packUuid("encounters", "dungeon-level-1");
  await gm.markRegion("Hall", { column: 3, row: 0, width: 4, height: 4 }, "Wandering Monsters", { Chance: 2, Table });
  const player = await join("player1");

  await gm.queueDice(2, 3, 2, 6, 6);
  await gm.moveToken("Orc 1", 6, 3);
  await player.page.evaluate(() => {
    const moves = ["Odo", "Una"].map((name) => ({ _id: canvas.scene.tokens.getName(name).id, x: 600 }));
    return canvas.scene.updateEmbeddedDocuments("Token", moves).then(() => null);
  });
  await textOf(encounters(gm)).toMatch(/Goblin ×2 Glad to meet the party Hall: 2 in 6, rolled 2 .* 1d6, rolled 2/);
  await gm.queueDice(8, 3);
  await button(encounters(gm), "Place 2, hidden").evaluate((place) => [place.click(), place.click()]);
  await button(encounters(gm), "2 placed").waitFor();
  const selected = () => canvas.tokens.controlled.map(({ document }) => document.hidden);
  expect(await gm.page.evaluate(selected)).toEqual([true, true]);
  const goblins = tokensOf(host, "Goblin");
  expect(goblins.map(({ hidden }) => hidden)).toEqual([true, true]);
  expect(goblins.map(({ delta }) => delta.system.hp.max).sort()).toEqual([2, 7]);
  for (const { x, y } of goblins) expect(Math.hypot(x - 600, y - 200)).toBeLessThan(250);

  // In a lull the region's table is used, with no chance to pass, and the goblin is not imported again.
  await gm.queueDice(3, 1, 1, 1);
  await gm.runMacro("Wandering Monster");
  await gm.openSidebar("chat");
  await textOf(encounters(gm).nth(1)).toMatch(/Goblin ×1 Falls on the party at once Dungeon Level 1/);
  await button(encounters(gm).nth(1), "Place 1, hidden").click();
  await button(encounters(gm), "1 placed").waitFor();
  expect(tokensOf(host, "Goblin")).toHaveLength(3);
  expect(host.snapshot().actors.filter(({ name }) => name === "Goblin")).toHaveLength(1);

  await arrange(player, { Odo: [0, 0], Una: [0, 1] });
  await gm.queueDice(3);
  await player.moveToken("Odo", 3, 0);
  await textOf(encounters(gm).nth(2)).toMatch(/Nothing comes. Hall: 2 in 6, rolled 3/);
  expect(await encounters(gm).count()).toBe(3);
  expect(await player.cards().count()).toBe(0);
});

test("R43 in a lull with no region, the table is asked for once", async () => {
  const { gm } = await openTable(13);
  await gm.queueDice(2, 4, 3, 4);
  await gm.runMacro("Wandering Monster");
  const dialog = gm.page.locator(".simgens-wandering");
  await dialog.getByLabel("Table").selectOption({ label: "Dungeon Level 2" });
  await button(dialog, "Roll").click();
  await gm.openSidebar("chat");
  // The row has no figure, so this is the hobgoblin's own.
  await textOf(encounters(gm)).toMatch(/Hobgoblin ×4 Hesitates.* Number appearing: 1d6/);
  await gm.page.evaluate(() => game.simgens.rollWandering());
  await textOf(encounters(gm).nth(1)).toContain("Dungeon Level 2");
});

test("R43 a pasted table becomes a roll table of converted actors, and an undo removes it", async () => {
  const { gm, host } = await openTable(14);
  const dialog = await openImporter(gm);
  const rows = ["1-2. 1d4 Mire orcs (AC 6; HD 1; D 1-6)", "3. Kobolds", "4-5. <b No encounter"];
  await dialog.getByLabel("Pasted text").fill(["Wandering Monsters (1d6)", ...rows].join("\n"));
  await textOf(dialog.locator(".roll-table")).toContain("No row covers 6 on 1d6.");
  await button(dialog, "Import 2").click();
  await expect.poll(() => host.snapshot().tables.length).toBe(1);
  const [{ _id, formula, results }] = host.snapshot().tables;
  const orcs = `Actor.${stored(host, "Mire orcs")._id}`;
  expect([formula, ...results.map(({ documentUuid }) => documentUuid)]).toEqual([
    "1d6",
    orcs,
    packUuid("monsters", "kobold"),
    undefined,
  ]);
  expect(host.snapshot().scenes[0].tokens).toEqual([]);

  await gm.closeWindows();
  await gm.openSidebar("chat");
  await gm.queueDice(4, 6, 1, 2, 3, 3, 1, 8);
  for (let time = 0; time < 3; time++)
    await gm.page.evaluate((id) => game.simgens.rollWandering(`RollTable.${id}`), _id);
  await textOf(encounters(gm).nth(0)).toContain("<b No encounter");
  await textOf(encounters(gm).nth(1)).toContain("The table has no row for 6.");
  await button(encounters(gm).nth(2), "Place 2, hidden").click();
  await button(encounters(gm), "2 placed").waitFor();
  expect(
    tokensOf(host, "Mire orc ")
      .map(({ delta }) => delta.system.hp.max)
      .sort(),
  ).toEqual([1, 8]);

  await (await openImporter(gm)).locator("[data-action=undo]").click();
  await button(gm.page.locator("dialog"), "Undo last import").click();
  await expect.poll(() => [host.snapshot().tables, host.snapshot().actors]).toEqual([[], []]);
});
