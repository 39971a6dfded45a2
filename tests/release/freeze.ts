import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { seatCast } from "../e2e/every-window.ts";
import { button, configure, fill, openTable, roll, rollButton, textOf } from "../e2e/table.ts";
import { publicSurface } from "./surface.ts";

test(`plays an evening, and keeps its world and the public names as release ${version}`, async () => {
  const { host, gm } = await openTable(13);
  const { page } = gm;
  await seatCast(gm);
  await configure(gm, { money: "points" });

  const sheet = await gm.openSheet("Mira");
  await button(sheet, "Level up").click();
  await button(page.locator(".simgens-level"), "Level up").click();
  await textOf(gm.lastCard()).toContain("Mira");
  await gm.closeWindows();

  await gm.addToCombat("Odo", "Mira", "Orc 1", "Orc 2");
  await page.evaluate(() => game.combat.startCombat());
  await gm.openSidebar("chat");
  await gm.target("Orc 1");
  const hit = await roll(gm, rollButton(await gm.openSheet("Odo"), "Sword"), [18, 3, 2]);
  await button(hit, "Apply").click();
  await textOf(hit).toContain("applied");
  await gm.closeWindows();
  await gm.target("Mira");
  await page.evaluate(async () => {
    const { items } = game.actors.getName("Mira");
    for (const name of ["Torch", "Shield"]) await game.simgens.use(items.getName(name).uuid);
  });
  await button(gm.lastCard(), "Apply").click();
  await textOf(gm.lastCard()).toMatch(/applied/i);

  await gm.runMacro("Share Treasure");
  await fill(page.getByLabel("Value points"), 101);
  await button(page.locator(".simgens-treasure"), "Share").click();
  await textOf(gm.lastCard()).toContain("51 points");
  await gm.closeWindows();
  await gm.runMacro("Wandering Monster");
  await button(page.locator(".simgens-wandering"), "Roll").click();
  await gm
    .lastCard()
    .getByRole("button", { name: /^Place/ })
    .waitFor();
  await page.evaluate(async () => {
    const [maneuver] = await game.packs.get("simgens.maneuvers").getDocuments();
    await Item.create(maneuver.toObject());
  });

  const frozen = { surface: await publicSurface(gm), world: host.snapshot() };
  expect(Object.values(frozen.surface).filter((names) => names.length === 0)).toEqual([]);
  mkdirSync(`tests/release/${version}`, { recursive: true });
  for (const [name, data] of Object.entries(frozen))
    writeFileSync(`tests/release/${version}/${name}.json`, `${JSON.stringify(data, null, 1)}\n`);
}, 240_000);
