import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { packUuid } from "../../src/model/packs.ts";
import { seatCast } from "../e2e/every-window.ts";
import { button, configure, fill, openImporter, openTable, roll, rollButton, textOf } from "../e2e/table.ts";
import { ELF, MADE_UP } from "../hackmaster/support.ts";
import { publicSurface } from "./surface.ts";

const PLACE = { column: 12, row: 12, width: 2, height: 2 };

/** Leaves work under way in each window that keeps some, and gives the part that is the user's and not the world's. */
async function leaveUnfinished(gm) {
  const { page } = gm;
  await gm.closeWindows();
  const importer = await openImporter(gm);
  await importer.getByLabel("Pasted text").fill("Wandering Monsters (1d4)\n1-2. Kobolds\n3-4. No encounter");
  await importer.locator(".roll-table").waitFor();
  await importer.locator("[type=submit]").click();
  await page.waitForFunction(() => game.tables.size > 0);
  await gm.closeWindows();
  await gm.markRegion("Hall", PLACE, "Wandering Monsters", { Table: packUuid("encounters", "dungeon-level-1") });

  await gm.runMacro("Large Battle");
  await fill(page.getByLabel("Force 2: Rated 1-10"), 7);
  await button(page.locator(".simgens-battle"), "Fight a phase").click();
  await button(page.locator(".simgens-battle"), "Undo the phase").waitFor();
  await gm.closeWindows();

  await gm.runMacro("Share Treasure");
  await fill(page.getByLabel("Value points"), 77);
  await gm.closeWindows();

  await configure(gm, { hackmasterTables: JSON.stringify(MADE_UP) });
  await gm.runMacro("Convert to HackMaster");
  await page.locator(".simgens-hackmaster-start textarea").fill(ELF);
  await page.locator("[data-action=begin]").first().click();
  await button(page.locator(".simgens-wizard"), "Next").click();
  await button(page.locator(".simgens-wizard"), "Roll the rest").click();
  await page.waitForFunction(() => /"log":\[\{/.test(game.settings.get("simgens", "hackmasterWork")));

  return page.evaluate(
    (keys) => Object.fromEntries(keys.map((key) => [key, game.settings.get("simgens", key)])),
    ["treasure", "hackmasterWork"],
  );
}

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

  const userSettings = await leaveUnfinished(gm);
  expect(Object.keys(userSettings).filter((key) => !userSettings[key])).toEqual([]);
  const frozen = { "user-settings": userSettings, surface: await publicSurface(gm), world: host.snapshot() };
  expect(Object.values(frozen.surface).filter((names) => names.length === 0)).toEqual([]);
  mkdirSync(`tests/release/${version}`, { recursive: true });
  for (const [name, data] of Object.entries(frozen))
    writeFileSync(`tests/release/${version}/${name}.json`, `${JSON.stringify(data, null, 1)}\n`);
}, 240_000);
