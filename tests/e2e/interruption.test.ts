import { expect, test } from "vitest";
import { cutAtEveryWrite } from "./interrupting.ts";
import { button, fill, importText, ODO, openImporter, openTable, ORCS, roll, rollButton } from "./table.ts";

const GHOUL = "Ghoul: AC 6; HD 2; hp 9; #AT 1 bite; D 1-3 + paralysis; Save F2; ML 9";
const names = (documents) => documents.map(({ name }) => name).sort();

async function worldAfter(play) {
  const { host, gm } = await openTable(13);
  await play(gm);
  await gm.leave();
  return host.snapshot();
}

test("an import that is cut short at any write is finished by importing again, or by placing its rooms", async () => {
  const start = async (gm) => {
    const dialog = await openImporter(gm);
    await dialog.getByLabel("Pasted text").fill(`1. Hall\n\n${ORCS}\n\n2. Crypt\n\n${GHOUL}`);
    await dialog.locator(".entry").nth(1).waitFor();
    await dialog.getByLabel("Put their tokens").check();
    await dialog.locator("[type=submit]").dispatchEvent("click");
  };
  const { whole, writes } = await cutAtEveryWrite({
    world: {},
    start,
    async again(gm) {
      if (await gm.page.evaluate(() => game.actors.size === 0)) return start(gm);
      const directory = await gm.openSidebar("actors");
      for (const place of await directory.locator(".simgens-place-button").all()) await place.dispatchEvent("click");
    },
    outcome: ({ actors, folders, scenes }) => [actors, folders, scenes[0].tokens].map(names),
  });
  expect([whole[0], whole[2]]).toEqual([
    ["Ghoul", "Orcs"],
    ["Ghoul", "Orc 1", "Orc 2"],
  ]);
  expect(writes).toBeGreaterThan(2);
}, 300_000);

test("damage and its effect that are cut short at any write are applied once", async () => {
  const world = await worldAfter(async (gm) => {
    await importText(gm, ODO, GHOUL);
    await gm.target("Odo");
    await roll(gm, rollButton(await gm.openTokenSheet("Ghoul"), "Bite"), [20, 1, 3, 20, 1]);
  });
  const { whole, writes } = await cutAtEveryWrite({
    world,
    async start(gm) {
      await gm.openSidebar("chat");
      await gm
        .lastCard()
        .getByRole("button", { name: /^Apply( all)?$/ })
        .last()
        .dispatchEvent("click");
    },
    outcome: ({ actors }) =>
      actors.map(
        ({ name, system, effects }) => `${name} ${system.hp.value} ${effects.flatMap(({ statuses }) => statuses)}`,
      ),
  });
  expect(whole).toEqual(["Odo 5 paralysed", "Ghoul 9 "]);
  expect(writes).toBeGreaterThan(1);
}, 300_000);

test("R18 a level that is cut short at any write is gained once", async () => {
  const world = await worldAfter((gm) => importText(gm, "Pim (Thief 9): AC 7; hp 29. Equipment: dagger.", ORCS));
  const { whole, writes } = await cutAtEveryWrite({
    world,
    async start(gm) {
      if (await gm.page.evaluate(() => game.actors.getName("Pim").system.classes[0].level > 9)) return;
      await button(await gm.openSheet("Pim"), "Level up").click();
      const dialog = gm.page.locator(".simgens-level");
      await fill(dialog.locator("[name=hp]"), 2);
      await fill(dialog.locator("[name=points]"), 11);
      await button(dialog, "Level up").dispatchEvent("click");
    },
    outcome: ({ actors: [{ system, items }] }) => ({ system, items: names(items) }),
  });
  expect(whole.system).toMatchObject({ hp: { max: 31 }, classes: [{ level: 10 }] });
  expect(whole.items).toHaveLength(world.actors[0].items.length + 1);
  expect(writes).toBeGreaterThan(1);
}, 300_000);
