import { expect, test } from "vitest";
import { packUuid } from "../../src/model/packs.ts";
import {
  arrange,
  button,
  configure,
  GENERATIONS,
  hitPoints,
  importText,
  ODO,
  openTable,
  ORCS,
  roll,
  rollButton,
} from "./table.ts";

// Where Foundry does something of its own that the system has to allow for. See docs/compatibility.md.

test("Foundry's shortcuts don't take Tab or Space from someone who works a card by keyboard", async () => {
  const { gm } = await openTable(14);
  await importText(gm, ODO, ORCS);
  await gm.target("Orc 1");
  const sheet = await gm.openSheet("Odo");
  const card = await roll(gm, rollButton(sheet, "Sword"), [20, 1, 2]);
  const { keyboard } = gm.page;
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

  const apply = button(card, "Apply");
  await apply.focus();
  await keyboard.press("Tab");
  expect(await hasFocus(apply)).toBe(false);
  await keyboard.press("Shift+Tab");
  await keyboard.press("Space");
  await hitPoints(gm, "Orc 1").toBe(4);

  // After a click, Space is Foundry's again.
  await card.locator("[data-intent=undo]").click();
  await hitPoints(gm, "Orc 1").toBe(7);
  await gm.page.evaluate(() => addEventListener("keydown", (event) => (globalThis.taken = event.defaultPrevented)));
  await card.locator("summary").first().click();
  await keyboard.press("Space");
  expect(await gm.page.evaluate(() => globalThis.taken)).toBe(true);
});

test("a player with real dice is never asked to throw a blind or secret roll", async () => {
  const { gm, join } = await openTable(14, { world: { settings: { "simgens.hideFigures": false } } });
  await importText(gm, ODO, ORCS);
  await gm.giveActor("Odo", "player1");
  const player = await join("player1");
  await player.target("Orc 1");
  const sword = rollButton(await player.openSheet("Odo"), "Sword");
  const askedForAMiss = async () => {
    await roll(player, sword, [2, 19, 1]);
    return player.page.evaluate(() => Roll._asked.splice(0).filter((formula) => formula === "1d20").length);
  };

  expect(await askedForAMiss()).toBe(2);
  await configure(gm, { hideFigures: true });
  await player.page.waitForFunction(() => game.settings.get("simgens", "hideFigures"));
  expect(await askedForAMiss()).toBe(1);
  await player.setRollMode("blind");
  expect(await askedForAMiss()).toBe(0);
});

test("on v14, monsters that come upon the party are not held back by the walls of another level", async () => {
  const { gm } = await openTable(14);
  await importText(gm, ODO);
  await arrange(gm, { Odo: [3, 3] });
  const goblinIsInTheCell = async (level) => {
    // A cell of two squares: Odo's, and the one below it.
    const below = await gm.page.evaluate(async (level) => {
      const { scene } = canvas;
      const { x, y } = scene.tokens.getName("Odo");
      const [right, bottom] = [x + scene.grid.size, y + 2 * scene.grid.size];
      const sides = [
        [x, y, right, y],
        [x, y, x, bottom],
        [right, y, right, bottom],
        [x, bottom, right, bottom],
      ];
      await scene.createEmbeddedDocuments(
        "Wall",
        sides.map((c) => ({ c, levels: [level ?? canvas.level.id] })),
      );
      return `${x} ${y + scene.grid.size}`;
    }, level);
    await gm.queueDice(3, 1, 1, 1, 4);
    await gm.page.evaluate((uuid) => game.simgens.rollWandering(uuid), packUuid("encounters", "dungeon-level-1"));
    await gm.openSidebar("chat");
    await button(gm.lastCard(), "Place 1, hidden").click();
    await button(gm.lastCard(), "1 placed").waitFor();
    return gm.page.evaluate(async (below) => {
      const goblin = canvas.scene.tokens.find(({ hidden }) => hidden);
      await goblin.delete();
      return `${goblin.x} ${goblin.y}` === below;
    }, below);
  };

  expect(await goblinIsInTheCell("upperFloor000000")).toBe(false);
  expect(await goblinIsInTheCell(null)).toBe(true);
});

test("in a window that v14 has popped out, Tab is kept from Foundry's shortcuts too", async () => {
  const { gm } = await openTable(14);
  await gm.page.evaluate(() => {
    const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { id: "popped" }));
    Hooks.callAll("openDetachedWindow", "popped", frame.contentWindow);
    frame.contentDocument.body.innerHTML = '<div class="simgens"><button>One</button><button>Two</button></div>';
  });
  const first = button(gm.page.frameLocator("#popped"), "One");
  await first.press("Tab");
  expect(await first.getAttribute("data-keyboard-focus")).toBe("");
});

test.each(GENERATIONS)(
  "on v%i, the starter scene has its map even if the server has not moved it",
  async (generation) => {
    const { gm } = await openTable(generation);
    const maps = await gm.page.evaluate(
      async (uuid) => {
        const adventure = await fromUuid(uuid);
        const { toCreate, toUpdate } = await adventure.prepareImport({});
        // v14 prunes what it doesn't know, and such a scene has no levels.
        delete toCreate.Scene[0].levels;
        Hooks.call("preImportAdventure", adventure, {}, toCreate, toUpdate);
        const { background, levels } = (await Scene.create(toCreate.Scene[0])).toObject();
        return (levels ?? [{ background }]).map((level) => level.background.src);
      },
      packUuid("adventure", "starter"),
    );
    expect(maps).toEqual(["systems/simgens/adventure/map.svg"]);
  },
);

test("an unlinked token's actor is built only if the token can see or has effects", async () => {
  const { gm } = await openTable(14);
  await importText(gm, ORCS);
  const built = await gm.page.evaluate(async () => {
    const { tokens } = await Scene.create({ name: "Elsewhere", tokens: canvas.scene.toObject().tokens });
    const [idle, prone] = tokens.contents;
    await prone.actor.toggleStatusEffect("prone");
    const read = new Set();
    for (const token of [idle, prone]) {
      const { actor } = token;
      Object.defineProperty(token, "actor", { get: () => (read.add(token), actor) });
      token.prepareData();
    }
    const whenPrepared = [idle, prone].map((token) => read.has(token));
    read.clear();
    await game.time.advance(60);
    while (!read.has(prone)) await new Promise((resolve) => setTimeout(resolve, 10));
    return { whenPrepared, byTheClock: [idle, prone].map((token) => read.has(token)) };
  });
  expect(built).toEqual({ whenPrepared: [false, true], byTheClock: [false, true] });
});

test("an item's sheet keeps the focus, though Foundry doesn't escape the dots in a field's id", async () => {
  const { gm } = await openTable(13);
  await gm.page.evaluate(async () => {
    CSS.escape = (text) => text;
    await (await Item.create({ name: "Club", type: "weapon" })).sheet.render({ force: true });
  });
  const damage = gm.page.locator(".simgens-item").getByLabel("Damage", { exact: true }).first();
  await damage.focus();
  await gm.page.evaluate(() => game.items.getName("Club").sheet.render().then(Boolean));
  expect(await damage.evaluate((field) => field === document.activeElement)).toBe(true);
});
