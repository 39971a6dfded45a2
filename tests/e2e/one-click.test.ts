import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { hpOf, itemOf, MIRA, ODO, OGRE, seatCrowd, settled, strike, tabOf } from "./crowd.ts";
import { button, rollButton, stored } from "./table.ts";

/** Clicks twice without moving the mouse. `count` is what the browser makes of the second click. */
async function twice(control, { apart, count }) {
  await control.hover();
  const { mouse } = control.page();
  for (const clickCount of [1, count]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await pause(apart);
  }
}

const DOUBLE = { apart: 300, count: 2 };
const DELIBERATE = { apart: 550, count: 1 };

test("S35 a second click where Apply was never undoes, however late it comes", async () => {
  const { host, gm, lag } = await seatCrowd([]);
  let hp = 40;
  for (const [milliseconds, clicks] of [
    [200, DOUBLE],
    [200, DELIBERATE],
    [0, { apart: 300, count: 1 }],
  ]) {
    const card = gm.cards().nth(await strike(gm, "Ogre", "Odo", [20, 1, 5]));
    await lag(milliseconds);
    await twice(button(card, "Apply"), clicks);
    await settled(host);
    expect(stored(host, "Odo").system.hp.value).toBe((hp -= 5));
  }

  await gm.target("Odo", "Mira", "Ana");
  await gm.queueDice(20, 1, 2, 20, 1, 2, 20, 1, 2, 20, 1, 2);
  await rollButton(await gm.openTokenSheet("Ogre"), "Club").click();
  await twice(button(gm.lastCard().locator(".contest").last(), "Apply"), DELIBERATE);
  await twice(button(gm.lastCard(), "Apply all"), DELIBERATE);
  await settled(host);
  expect(["Odo", "Mira", "Ana"].map((name) => stored(host, name).system.hp.value)).toEqual([hp - 2, 28, 28]);

  await gm.closeWindows();
  const card = gm.cards().nth(await strike(gm, "Ogre", "Mira", [20, 1, 2]));
  await button(card, "Apply").press("Enter");
  await button(card, "Undo").waitFor();
  await gm.page.keyboard.press("Enter");
  await settled(host);
  await hpOf(host, "Mira").toBe(26);
}, 120_000);

test("S36 a double click is one action at one cost, and two deliberate clicks are two of each", async () => {
  const cast = [ODO, MIRA.replace("2 potions", "5 potions").replace("Magic-User 2", "Magic-User 9"), OGRE];
  const { host, gm, seats, lag } = await seatCrowd(["player1", "player2"], { cast });
  const [, archer, mage] = seats;
  await gm.page.evaluate(async () => {
    await game.actors.getName("Mira").items.getName("Shield").update({ "system.prepared": 3 });
  });
  const [odo, mira] = [await archer.openSheet("Odo"), await mage.openSheet("Mira")];
  await lag();
  const used = (start) => mira.getByRole("button", { name: new RegExp(`^(?:Use|Cast): ${start}`) });
  const actions = [
    [odo, "combat", rollButton(odo, "Short bow"), () => 20 - itemOf(host, "Odo", "Arrows").system.quantity],
    [mira, "gear", used("Potion"), () => 5 - itemOf(host, "Mira", "Potion").system.quantity],
    [mira, "gear", used("Wand"), () => itemOf(host, "Mira", "Wand").system.uses.spent],
    [mira, "spells", used("Shield"), () => itemOf(host, "Mira", "Shield").system.spent],
  ];
  for (const [sheet, tab, control, spent] of actions) {
    await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
    const cards = host.snapshot().messages.length;
    for (const [clicks, total] of [
      [DOUBLE, 1],
      [DELIBERATE, 3],
    ]) {
      await twice(control, clicks);
      await settled(host);
      expect([spent(), host.snapshot().messages.length - cards]).toEqual([total, total]);
    }
  }

  await odo.locator("[data-action=tab][data-tab=gear]").click();
  await twice(odo.getByRole("button", { name: /^Light: / }), DOUBLE);
  await settled(host);
  expect([stored(host, "Odo").effects.length, itemOf(host, "Odo", "Torch").system.quantity]).toEqual([1, 5]);
}, 180_000);

test("S36 the last charge gives one card, whoever presses; and folders and the hotbar are guarded too", async () => {
  const { host, gm, seats, lag } = await seatCrowd(["player2"], {
    cast: [MIRA.replace("9 charges", "1 charge"), `1. Cave\n\n${OGRE}`],
  });
  const sheets = [await tabOf(gm, "Mira", "gear"), await tabOf(seats[1], "Mira", "gear")];
  await gm.dragToHotbar(sheets[0].locator(".item", { hasText: "Potion" }), 1);
  await gm.hotbarSlot(1).and(gm.page.locator(".full")).waitFor();
  await lag();
  await Promise.all(sheets.map((sheet) => sheet.getByRole("button", { name: /^Use: Wand/ }).dispatchEvent("click")));
  await settled(host);
  expect([itemOf(host, "Mira", "Wand").system.uses.spent, host.snapshot().messages.length]).toEqual([1, 1]);

  await gm.closeWindows();
  await twice(gm.hotbarSlot(1), DOUBLE);
  await twice((await gm.openSidebar("actors")).locator(".simgens-place-button").first(), DOUBLE);
  await settled(host);
  expect(itemOf(host, "Mira", "Potion").system.quantity).toBe(1);
  expect(host.snapshot().scenes[0].tokens.filter(({ name }) => name.startsWith("Ogre"))).toHaveLength(2);
}, 120_000);
