import { button, importText, ODO, openImporter, ORCS, roll, rollButton } from "./table.ts";

const MIRA =
  "Mira (Magic-User 5): AC 9; hp 12; STR 9, INT 16, WIS 10, DEX 12, CON 11, CHA 10. Spells: fireball, shield. Equipment: dagger, torch, leather armor.";
const MACROS = [
  "Large Battle",
  "Contest",
  "Trap or Hazard",
  "Weigh the Odds",
  "Party",
  "Finish an Adventure",
  "Surprise",
  "Share Treasure",
  "Convert to HackMaster",
];

export async function seatCast(gm) {
  await importText(gm, ODO, MIRA, ORCS);
  for (const name of ["Odo", "Mira"]) await gm.giveActor(name, "player1");
}

/** Opens each of the system's windows in turn, each with something in it, and then the chat log with its cards. */
export async function visitEveryWindow(gm, visit) {
  const { page } = gm;
  const windows = page.locator(".application[class*=simgens]");
  const top = windows.last();
  const stop = async (name) => {
    await top.locator(".window-content > *").first().waitFor({ state: "attached" });
    await visit(name, top);
  };
  const over = async (name, opener) => {
    const count = await windows.count();
    await opener();
    await windows.nth(count).waitFor();
    await stop(name);
    await top.locator("[data-action=close]").first().click();
    await windows.nth(count).waitFor({ state: "detached" });
  };
  const sheetOf = (index) => page.evaluate((at) => void game.actors.contents[at].sheet.render({ force: true }), index);

  await gm.select("Orc 1");
  await gm.target("Orc 2");
  for (const macro of MACROS) await over(macro, () => gm.runMacro(macro));
  await over("Quick Monster", async () => {
    await gm.runMacro("Quick Monster");
    await top.getByRole("textbox").first().fill(ORCS);
  });
  await over("Make NPCs", async () => {
    await gm.runMacro("Make NPCs");
    await top.getByLabel("Who is wanted").fill("a party at level 4");
  });
  await over("Wandering Monster", () => gm.runMacro("Wandering Monster"));
  await over("Importer", async () => {
    const dialog = await openImporter(gm);
    await button(dialog, "Try the sample party").click();
    await dialog.getByRole("button", { name: /^Goblins/ }).click();
  });
  await over("HackMaster wizard", () => page.evaluate(() => game.simgens.openHackMaster(game.actors.contents[1])));

  await gm.runMacro("Build a Character");
  await button(top, "Roll abilities").click();
  await top.getByLabel("Class").selectOption("magic-user");
  for (const step of [1, 2, 3, 4]) {
    await stop(`Builder ${step}`);
    if (step < 4) await button(top, "Next").click();
  }
  await gm.closeWindows();

  await sheetOf(1);
  const sheet = page.locator(".simgens-character");
  await roll(gm, rollButton(sheet, "Dagger"), [18, 3, 2]);
  await roll(gm, rollButton(sheet, "Dragon Breath"), [1, 20]);
  await over("Roll dialog", () => rollButton(sheet, "Dagger").click({ modifiers: ["Shift"] }));
  for (const action of ["changeLevel", "openAwards", "openShop"])
    await over(action, () => sheet.locator(`[data-action=${action}]`).first().dispatchEvent("click"));
  for (const mode of ["playing", "editing"]) {
    for (const tab of ["combat", "skills", "gear", "spells", "notes"]) {
      await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
      await stop(`Character, ${tab}, ${mode}`);
    }
    if (mode === "playing") await sheet.locator("[data-action=toggleEditing]").first().click();
  }
  await over("Skill dialog", () => sheet.locator("[data-action=editSkill]").first().dispatchEvent("click"));
  await gm.closeWindows();
  for (const type of ["weapon", "armor", "gear", "spell"]) {
    await over(type, () =>
      page.evaluate((kind) => void game.actors.contents[1].itemTypes[kind][0].sheet.render({ force: true }), type),
    );
  }
  await over("Monster", () => sheetOf(2));

  await gm.runMacro("Wandering Monster");
  await button(top, "Roll").click();
  await gm.openSidebar("chat");
  await gm.cards().nth(2).waitFor();
  for (const [index, card] of (await gm.cards().all()).entries()) await visit(`Card ${index + 1}`, card);
}
