import { expect, test } from "vitest";
import { ELF } from "../hackmaster/support.ts";
import { openTable } from "./table.ts";

test("S47 a list that is still being typed at step 9 is there after a reload", async () => {
  const { gm } = await openTable(14);
  const [start, wizard] = [".simgens-hackmaster-start", ".simgens-wizard"].map((name) => gm.page.locator(name));
  await gm.runMacro("Convert to HackMaster");
  await start.locator("textarea").fill(ELF);
  await start.getByRole("button", { name: /Aerendyl/ }).click();
  await wizard.locator("[data-action=turnTo][data-page='9']").click();
  const list = wizard.locator("textarea").first();
  await list.pressSequentially("Loves cheese\nFears geese");
  await expect
    .poll(() => gm.page.evaluate(() => game.settings.get("simgens", "hackmasterWork")))
    .toContain("Fears geese");
  expect(await list.inputValue()).toBe("Loves cheese\nFears geese");

  await gm.reload();
  await gm.runMacro("Convert to HackMaster");
  await start.locator("[data-action=resume]").click();
  expect(await list.inputValue()).toBe("Loves cheese\nFears geese");
});
