import { expect, test } from "vitest";
import { button, importText, openTable, ORCS, roll, textOf } from "./table.ts";

const NAMES = ["Ana", "Bea", "Cai", "Dov"];
const FOUR = NAMES.map((name) => `${name} (Fighter 1): AC 4; hp 8; STR 13. Equipment: sword.`);

async function withFour(generation) {
  const table = await openTable(generation);
  await importText(table.gm, ...FOUR, ORCS);
  await table.gm.runMacro("Party");
  return { ...table, party: table.gm.page.locator(".simgens-party") };
}

const ticked = (party) =>
  expect.poll(() =>
    party.locator("[name=present]:checked").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(" ")[0])),
  );
const rollersOn = async (card) => {
  const text = await card.innerText();
  return NAMES.filter((name) => text.includes(name));
};
const removeToken = (gm, name) =>
  gm.page.evaluate(async (it) => void (await canvas.scene.tokens.getName(it).delete()), name);

test("S53 the party is who is on the map, whoever runs them, until the GM says otherwise", async () => {
  const { gm, party } = await withFour(13);
  await gm.openSidebar("chat");
  await removeToken(gm, "Dov");
  await ticked(party).toEqual(["Ana", "Bea", "Cai"]);
  expect(await rollersOn(await roll(gm, button(party, "Roll openly"), []))).toEqual(["Ana", "Bea", "Cai"]);

  await gm.closeWindows();
  for (const name of ["Ana", "Bea"]) await gm.giveActor(name, "player1");
  await gm.select("Cai", "Orc 1");
  await gm.runMacro("Party");
  await ticked(party).toEqual(["Ana", "Bea", "Cai"]);
  await party.getByLabel("Add a member…").selectOption({ label: "Dov" });
  await ticked(party).toEqual(NAMES);

  await gm.openSidebar("chat");
  await button(party, "Surprise").click();
  await roll(gm, button(gm.page.locator(".simgens-surprise"), "Roll"), [20, 1]);
  await expect.poll(() => gm.statusesOf("Cai")).toEqual(["surprised"]);

  await button(party, "Go by the map").click();
  await ticked(party).toEqual(["Ana", "Bea", "Cai"]);
}, 120_000);

test("S46 S61 another GM's untick outlasts a reload and holds for journal rolls and treasure, and the dying don't rest", async () => {
  const { gm, party, join } = await withFour(14);
  const other = await join("gm2");
  await other.runMacro("Party");
  const theirs = other.page.locator(".simgens-party");
  await other.setLag(200);
  await theirs.getByLabel("Bea takes part").click();
  for (const window of [party, theirs]) await ticked(window).toEqual(["Ana", "Cai", "Dov"]);
  await other.leave();
  await gm.reload();
  await gm.openSidebar("chat");
  await gm.page.getByLabel("Chat message").fill("/check noticing 14");
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => rollersOn(gm.lastCard())).toEqual(["Ana", "Cai", "Dov"]);

  await gm.toggleStatus("Dov", "dying");
  await gm.runMacro("Party");
  await ticked(party).toEqual(["Ana", "Cai", "Dov"]);
  await button(party, "Rest a day").click();
  await expect
    .poll(() => gm.notifications())
    .toEqual(expect.arrayContaining(["Rested: Ana, Cai.", "No rest helps the dying or the petrified: Dov."]));

  await button(party, "Treasure").click();
  await textOf(gm.page.locator(".simgens-treasure .members label:has(:checked)").nth(1)).toMatch(/^Cai/);
}, 120_000);
