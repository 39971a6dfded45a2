import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ELF, MADE_UP } from "../hackmaster/support.ts";
import { button, fill, importText, openTable, textOf } from "./table.ts";

const wizardOf = (seat) => seat.page.locator(".simgens-wizard");
const csv = (name, content) => ({ name, mimeType: "text/csv", buffer: Buffer.from(content) });

/** Rolls what is open, and types an answer to whatever else is, until the step is done. Gives the ids that were typed. */
async function finishStep(wizard, answers) {
  const typed = [];
  const page = await wizard.locator(".headline").innerText();
  for (let open; (open = wizard.locator(".question.open").first()), await open.count();) {
    const field = open.locator("[data-question]").first();
    const id = await field.getAttribute("data-question");
    const answer = answers[id.split("/")[0]];
    if (await open.locator("[data-action=roll]").count()) await button(wizard, "Roll the rest").click();
    else {
      typed.push(id);
      await ((await open.locator("select").count()) ? field.selectOption(answer) : fill(field, answer));
    }
    await wizard.locator(`.question.open [data-question="${id}"]`).first().waitFor({ state: "detached" });
  }
  await button(wizard, "Next").click();
  await textOf(wizard.locator(".headline")).not.toBe(page);
  return typed;
}

/** All seventeen steps, with a reload after the eighth. */
async function walk(gm, answers, reopen) {
  const typed = [];
  for (let step = 1; step <= 17; step++) {
    await textOf(wizardOf(gm).locator(".headline")).toMatch(new RegExp(`^${step}\\. `));
    typed.push(...(await finishStep(wizardOf(gm), answers)));
    if (step !== 8) continue;
    const summary = await wizardOf(gm).locator(".side").innerText();
    await gm.reload();
    await reopen();
    expect(await wizardOf(gm).locator(".side").innerText()).toBe(summary);
  }
  return typed;
}

async function savedWorksheet(host, gm) {
  await button(wizardOf(gm), "Save as a journal entry").click();
  await expect.poll(() => host.snapshot().journal.map(({ name }) => name)).toEqual(["Aerendyl: HackMaster worksheet"]);
  return host.snapshot().journal[0].pages[0].text.content;
}

test("v13: a pasted grey elf goes through the seventeen steps with the missing figures typed", async () => {
  const { host, gm } = await openTable(13);
  const start = gm.page.locator(".simgens-hackmaster-start");
  await gm.runMacro("Convert to HackMaster");
  await start.locator("textarea").fill(ELF);
  await start.getByRole("button", { name: /Aerendyl Grey elf, Fighter 7, Magic-user 7/ }).click();
  // Enter keeps a fault in view, and leads on without rolling for someone who has real dice.
  const wizard = wizardOf(gm);
  await wizard.locator("[type=submit]:focus").press("Enter");
  const percentile = wizard.getByLabel("Percentile for INT");
  await percentile.fill("101");
  await percentile.press("Enter");
  await textOf(wizard.getByRole("alert")).toContain("from 1 to 100");
  await percentile.fill("40");
  await percentile.press("Enter");
  await wizard.locator('[data-question="p/wis/1d100"]:focus').waitFor();
  expect(await wizard.getByLabel("Percentile for WIS").inputValue()).toBe("");
  await button(wizard, "Back").click();
  // prettier-ignore
  const answers = {
    permitted: "yes", charismaComeliness: 1, racePoints: 10, history: 2, quirks: 3, classPoints: 20, honorModifier: 1, money: 80,
    age: 130, conBonus: 0, skills: "Swimming: 2", equipment: "Rope: 1", level: 7, honor: 70, increases: "STR 1", laterMoney: 500,
    itemValue: 400, cap: 5000,
  };
  await walk(gm, answers, async () => {
    await gm.runMacro("Convert to HackMaster");
    await start.getByRole("button", { name: "Aerendyl At step 9 of 17" }).click();
  });
  const worksheet = await savedWorksheet(host, gm);
  expect(worksheet).toContain("<td>STR</td><td>18/76</td><td>18/94</td>");
  expect(worksheet).toContain("<td>70, great honor, die 1d10</td>");
  expect(worksheet).toContain("<td>Balance</td><td>33</td>");
  expect(worksheet).toContain("Magic Shield, level 1 [recalled]");
  expect(worksheet).not.toContain("<td>?");
}, 180_000);

test("v14: with made-up tables loaded, only the player's choices are typed, and a change outdates later steps", async () => {
  const { host, gm } = await openTable(14);
  await importText(gm, ELF);
  const fromSheet = async () => {
    const sheet = await gm.openSheet("Aerendyl");
    await sheet.locator("[data-action=toggleControls]").click();
    await sheet.locator("[data-action=hackmaster]").click();
  };
  await fromSheet();
  const [wizard, editor] = [wizardOf(gm), gm.page.locator(".simgens-table-editor")];
  await button(wizard, "Tables").click();
  await editor
    .locator("[type=file]")
    .setInputFiles(Object.entries(MADE_UP).map(([id, content]) => csv(`${id}.csv`, content)));
  await editor.getByRole("button", { name: "Magic item caps yours" }).click();
  await editor.locator("[type=file]").setInputFiles(csv("mine.csv", "level,points\n7,100\n8,lots"));
  await textOf(editor.locator(".remarks")).toContain("row 3: “points” is “lots”");
  expect(await editor.getByLabel("Row 1, points").inputValue()).toBe("900");
  await editor.getByLabel("Row 1, points").fill("1200");
  await button(editor, "Save").click();
  await textOf(editor.locator(".remarks")).toBe("");
  await editor.locator("[data-action=close]").click();

  const choices = { skills: "Swimming", equipment: "Rope", laterMoney: 0 };
  expect(await walk(gm, choices, fromSheet)).toEqual(Object.keys(choices));

  await wizard.getByRole("button", { name: /Experience/ }).click();
  await fill(wizard.getByLabel("Experience points as Fighter 7"), 61_000);
  await textOf(wizard.locator("footer")).toContain("outdated: 15, 16.");
  await fill(wizard.getByLabel("Experience points as Fighter 7"), "");
  await textOf(wizard.locator("footer")).not.toContain("outdated");

  await button(wizard, "Worksheet").click();
  const [download] = await Promise.all([gm.page.waitForEvent("download"), button(wizard, "Export JSON").click()]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).after).toMatchObject({
    race: "grey elf",
    honor: { points: 75 },
  });
  await button(wizard, "Print").click();
  await textOf(gm.page.frameLocator(".simgens-print").locator("h1")).toBe("Aerendyl: HackMaster worksheet");
  expect(await savedWorksheet(host, gm)).toContain("1000 EP, within the cap of 1200");
}, 180_000);
