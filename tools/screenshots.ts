import type { Locator } from "playwright-core";
import { SYSTEM_FOLDER } from "./build/paths.ts";
import { openHost } from "./sandbox/driver.ts";

// Takes the README's pictures, in the sandbox.

const host = await openHost({
  systemDir: SYSTEM_FOLDER,
  generation: 14,
  world: { settings: { "simgens.welcomed": true } },
});
try {
  const gm = await host.join("gm");
  const { page } = gm;
  const save = async (name: string, of: Pick<Locator, "screenshot">): Promise<void> => {
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    await of.screenshot({ path: `docs/images/${name}.png`, style: "#notifications { display: none }" });
  };

  await gm.runMacro("Import Characters and Monsters");
  const importer = page.locator(".simgens-importer");
  await importer.getByRole("button", { name: "Try the sample party" }).click();
  await importer.getByRole("button", { name: /^Goblins/ }).click();
  await importer.locator(".detail", { hasText: "4 Goblins" }).waitFor();
  await importer.getByLabel("Put their tokens").check();
  await importer.getByLabel("Foes hidden").uncheck();
  await save("import", importer);
  await importer.getByRole("button", { name: "Import 9" }).click();
  await importer.waitFor({ state: "detached" });

  await gm.target("Bugbear");
  const sheet = await gm.openSheet("Pim Farthing");
  await gm.queueDice(6, 13, 17, 8, 5);
  await sheet.locator("[data-subject=saveBreath]:visible").click();
  await gm.cards().first().waitFor();
  await sheet.locator("[data-action=attack]").first().click();
  await gm.cards().nth(1).waitFor();
  await page.mouse.move(0, 0);
  await sheet.locator("[data-action=attack]").first().hover();
  await page.locator("#tooltip.active").waitFor();
  await save("table", page);

  await gm.closeWindows();
  await gm.setTheme("dark");
  await page.mouse.move(0, 0);
  await save("monster", await gm.openSheet("Ghoul"));
} finally {
  await host.close();
}
