import { describe, expect, test } from "vitest";
import { button, GENERATIONS, hitPoints, importText, ODO, openTable, ORCS, roll, rollButton, textOf } from "./table.ts";

async function playerAtTable(generation) {
  const table = await openTable(generation);
  await importText(table.gm, ODO, ORCS);
  await table.gm.giveActor("Odo", "player1");
  const player = await table.join("player1");
  return { ...table, player, sheet: await player.openSheet("Odo") };
}

describe.each(GENERATIONS)("v%i", (generation) => {
  test("a player's Apply goes through the GM, once, and shows on every screen", async () => {
    const { gm, player, sheet } = await playerAtTable(generation);
    await player.target("Orc 1", "Orc 2");
    const card = await roll(player, rollButton(sheet, "Sword"), [20, 1, 2, 20, 1, 3]);

    await button(card, "Apply")
      .first()
      .evaluate((apply) => [apply.click(), apply.click()]);
    await textOf(gm.lastCard()).toContain("3 applied");
    await textOf(card).toContain("3 applied");
    await hitPoints(gm, "Orc 1").toBe(4);

    await gm.page.evaluate(() => game.settings.set("simgens", "playersApplyDamage", false));
    await expect.poll(() => card.locator("[data-intent=full], [data-intent=undo]").count()).toBe(0);
    await gm.page.evaluate(() => game.settings.set("simgens", "playersApplyDamage", true));

    await gm.leave();
    await textOf(card).toContain("need a GM to be connected");
    expect(await button(card, "Apply").isDisabled()).toBe(true);
    await textOf(await roll(player, rollButton(sheet, "Dragon Breath"), [1, 20])).toContain("Saved");
    await hitPoints(player, "Orc 2").toBe(5);
  });

  test("a blind roll shows its player nothing, and a private one shows others nothing", async () => {
    const { gm, player, sheet } = await playerAtTable(generation);
    await player.target("Orc 1");
    await player.setRollMode("blind");
    const blind = await roll(player, rollButton(sheet, "Sword"), [19, 2, 6]);
    await textOf(gm.lastCard()).toContain("Hit by 14");
    expect(await blind.locator(".message-content").innerHTML()).not.toMatch(/\d|won|Hit/);

    await gm.setRollMode("gm");
    await roll(gm, rollButton(await gm.openSheet("Odo"), "Dragon Breath"), [3, 17]);
    await expect.poll(() => player.cards().count()).toBe(2);
    await textOf(player.lastCard().locator(".message-content")).toBe("A private roll.");
  });
});

test("R4 R6 the dialog shows the exact chance, and rolls what it shows", async () => {
  const { gm } = await openTable(14);
  await importText(gm, ODO, ORCS);
  const sheet = await gm.openSheet("Odo");
  await gm.target("Orc 1");
  await button(sheet, "Skills").click();
  await textOf(await roll(gm, rollButton(sheet, "Sneaking"), [1, 1])).toContain("Difficulty 1 +10");

  await rollButton(sheet, "Sneaking").click({ modifiers: ["Shift"] });
  const dialog = gm.page.locator(".simgens-roll");
  const chance = () => textOf(dialog.locator(".chances"));
  await chance().toBe("16.5% chance, at +1 against +10");
  await dialog.getByLabel("Rating from 1 to 10").fill("3");
  await dialog.getByLabel("Modifier").fill("5");
  await chance().toBe("52.5% chance, at +6 against +6");
  await dialog.getByLabel("Ability").selectOption("int");
  await dialog.getByLabel("Average with").selectOption("saveDeath");
  await dialog.getByLabel("Opposing skill").selectOption("saveSpells");
  await chance().toBe("73.75% chance, at +9 against +4 for Orc 1");

  const card = await roll(gm, button(dialog, "Roll"), [2, 8]);
  await textOf(card).toContain("Odo 2 +9 11 Orc 1 Rod, Staff or Spell 8 +4 12 Odo fails by 1");
});

test("R28 a token attacks with a weapon of its own, and a deleted target leaves no button", async () => {
  const { gm } = await openTable(13);
  await importText(gm, ODO, ORCS);
  await gm.page.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Orc 2");
    await actor.createEmbeddedDocuments("Item", [{ name: "Big spear", type: "weapon", system: { damage: "2d4" } }]);
  });
  await gm.target("Odo");
  await rollButton(await gm.openTokenSheet("Orc 2"), "Big spear").click({ modifiers: ["Alt"] });
  const dialog = gm.page.locator(".simgens-roll");
  await dialog.getByLabel("Target is undefended").selectOption("yes");
  const card = await roll(gm, button(dialog, "Roll"), [15, 10, 1, 2]);
  await textOf(card).toContain(
    "Orc 2 15 +10 25 Odo AC 5, undefended 10 +15 25 Hit by 0: a tie succeeds 3 damage Apply",
  );

  await gm.page.evaluate(() =>
    game.actors
      .getName("Odo")
      .delete()
      .then(() => undefined),
  );
  await textOf(card).toContain("The target is gone.");
  await textOf(card).not.toContain("Apply");
});
