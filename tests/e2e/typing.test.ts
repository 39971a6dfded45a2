import { expect, test } from "vitest";
import { button, configure, fill, importText, ODO, openTable, roll, rollButton, stored, textOf } from "./table.ts";

const MAE = "Mae (Cleric 1): AC 4; hp 6; WIS 15. Equipment: mace.";

const run = (seat, code) => seat.page.evaluate(`(async () => { await ${code}; })()`);

test("S51 S60 a sheet reads a range, stored or typed, and refuses what is not dice or no name without blocking", async () => {
  const { gm, host, join } = await openTable(13);
  await importText(gm, ODO);
  await gm.giveActor("Odo", "player1");
  const sword = 'game.actors.getName("Odo").items.getName("Sword")';
  await run(gm, `${sword}.update({ "system.damage": "3-18" })`);
  const player = await join("player1");
  const sheet = await player.openSheet("Odo");
  await textOf(sheet.locator(".attack").first()).toContain("3d6+1");
  await button(sheet, "Edit").click();
  await fill(sheet.locator("[name=name]"), "");
  await textOf(sheet.getByRole("alert")).toBe("A name can’t be blank, so the old one stays.");

  await run(player, `${sword}.sheet.render({ force: true })`);
  const item = player.page.locator(".simgens-item");
  const saved = () => stored(host, "Odo").items.find(({ type }) => type === "weapon");
  await fill(item.locator("[name=name]"), " ");
  await textOf(item.getByRole("alert")).toContain("can’t be blank");
  await fill(item.locator("[name='system.damage']"), "a lot");
  await textOf(item.getByRole("alert")).toContain("“a lot” is not dice");
  await fill(item.locator("[name='system.damage']"), "2-12");
  await expect.poll(saved).toMatchObject({ name: "Sword", system: { damage: "2d6" } });
}, 60_000);

test("S59 S60 the turning dialog, a stray Rule of Ten, a surprised healer and a deleted skill", async () => {
  const { gm, join } = await openTable(14);
  await importText(gm, MAE, ODO);
  await gm.dropFromPack("simgens.monsters", "Skeleton", { column: 1, row: 1 });
  await gm.giveActor("Mae", "player1");
  await configure(gm, { hideFigures: true });
  const player = await join("player1");
  const dialogOf = async (seat) => {
    await seat.openSidebar("chat");
    await seat.target("Skeleton");
    await rollButton(await seat.openSheet("Mae"), /Turn/).click({ modifiers: ["Shift"] });
    return seat.page.locator(".simgens-roll");
  };
  await textOf((await dialogOf(gm)).locator(".chances li").first()).toBe("58% Skeleton: turned on 7 or more");
  await gm.closeWindows();
  const dialog = await dialogOf(player);
  await dialog.getByLabel("Modifier").fill("2");
  await textOf(dialog).toContain("on 2d6+2");
  expect(await dialog.innerText()).not.toContain("Skeleton:");
  await roll(player, button(dialog, "Roll"), [2, 3, 3, 3]);
  await textOf(gm.lastCard()).toMatch(/rolled 5, \+2 = 7.*Flees/);

  await run(player, 'game.simgens.roll(game.actors.getName("Mae"), "str", { dialog: true })');
  await dialog.locator("[name=rating]").fill("15");
  await textOf(dialog.locator(".chances")).toBe("The Rule of Ten takes a rating from 1 to 10.");
  await dialog.locator("[name=against][value=difficulty]").check();
  await textOf(await roll(player, button(dialog, "Roll"), [10, 5])).toContain("Strength");

  await run(player, 'game.simgens.roll(game.actors.getName("Mae").uuid, "custom.juggling")');
  await run(player, 'game.simgens.roll(game.actors.getName("Mae").uuid, "halflingHiding")');
  expect(await player.notifications()).toContain("Mae no longer has that skill.");
  await textOf(player.lastCard()).toContain("Strength");

  await gm.toggleStatus("Mae", "surprised");
  await run(gm, 'game.actors.getName("Odo").update({ "system.hp.value": -1 })');
  await player.closeWindows();
  await gm.select("Mae");
  await gm.lastCard().locator("[data-move=medicine]").click();
  await expect
    .poll(() => gm.notifications())
    .toContain("Mae can’t act (Surprised), so someone else must make the check.");
}, 90_000);

test("a signed number adds to a purse or takes from it, and never overdraws it", async () => {
  const { gm, host } = await openTable(14);
  await importText(gm, "Odo (Fighter 1): AC 9; hp 6. Equipment: sword, 50 gp.");
  const sheet = await gm.openSheet("Odo");
  await sheet.locator("[data-action=tab][data-tab=gear]").click();
  const field = sheet.locator("[name='system.coins.gp']");
  for (const [typed, gold] of [
    ["-20", 30],
    ["+5", 35],
    ["1 200", 1200],
    ["lots", 1200],
    ["-1201", 1200],
  ]) {
    await fill(field, typed);
    await expect
      .poll(async () => [stored(host, "Odo").system.coins.gp, await field.inputValue()])
      .toEqual([gold, String(gold)]);
  }
  expect(await gm.notifications()).toContainEqual(expect.stringContaining("Odo doesn’t have that much"));
});
