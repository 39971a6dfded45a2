import { expect, test } from "vitest";
import { marksOf, seatCrowd, settled, strike, write } from "./crowd.ts";
import { arrange, button, roll, rollButton, statuses, textOf } from "./table.ts";

const CAST = [
  "Odo (Cleric 5): AC 9; hp 60; STR 12, WIS 13. Equipment: mace.",
  "Mira (Magic-User 5): AC 9; hp 40; INT 16. Spells: sleep, fireball. Equipment: dagger, wand of cold (7 charges).",
  "Vashti: AC -3; HD 9; hp 83; #AT 1 touch; D 1-10 + withering; Save F9; ML 11",
  "Lurker: AC 6; HD 2; hp 71; #AT 1 talon; D 1-3; Save F2; ML 9",
  "Quillon (Magic-User 3): AC 9; hp 7; INT 17. Spells: web.",
];

/** What the GM's page shows at some time, and a player's never may. */
const SECRETS = {
  "the stranger's name": /Vashti/,
  "the stranger's portrait": /systems\/simgens\/[\w/]*\/bolas\.svg/,
  "its kind": /Turns as:? vampire/i,
  "its AC": /AC -3/,
  "its immunities": /Only a weapon|Immune to sleep/,
  "its regeneration": /(?:"title"|<p)>Regeneration/,
  "what its touch does": /withering/i,
  "its own skill": /Mesmerism/,
  "the hidden token": /Lurker/,
  "the hidden token's attack": /Talon/i,
  "the GM's own character": /Quillon/,
  "the disguised wand": /wand of cold/i,
  "the curse": /cursed|unidentified item -2/i,
  "the GM's notes on an actor": /changeling/,
  "the GM's notes on an item": /stolen from the abbey/,
};

/** All that the page holds, seen or not: text, attributes, fields and frames. */
const contentOf = ({ page }) =>
  page.evaluate(() =>
    [document.body.outerHTML, ...[...document.querySelectorAll("input, textarea")].map(({ value }) => value)].join(
      "\n",
    ),
  );

async function disguiseTheCast(gm) {
  await gm.page.evaluate(async () => {
    const [{ tokens }, { actors }] = [canvas.scene, game];
    await actors.getName("Vashti").update({
      img: actors.getName("Vashti").img.replace(/[\w-]+\.svg$/, "bolas.svg"),
      "system.traits": { needs: "magic", turnsAs: "vampire", regeneration: 3, immune: { sleep: true } },
      "system.skills.custom_mesmerism": { base: 15, label: "Mesmerism" },
    });
    await tokens.getName("Vashti").update({ name: "Pale stranger" });
    await tokens.getName("Pale stranger").actor.update({ "system.hp.value": 50 });
    await tokens.getName("Quillon").delete();
    const wand = actors.getName("Mira").items.find(({ name }) => name.startsWith("Wand"));
    await wand.update({ system: { identified: false, disguise: "Stick" } });
    await actors
      .getName("Odo")
      .items.getName("Mace")
      .update({ "system.gmNotes": "<p>It was stolen from the abbey.</p>" });
  });
  await write(gm, "Odo", { "system.gmNotes": "<p>He is a changeling.</p>" });
  await arrange(gm, { Odo: [2, 2], Mira: [2, 9], "Pale stranger": [10, 2], Lurker: [11, 2] });
  await gm.toggleHidden("Lurker");
  await gm.select();

  await gm.runMacro("Share Treasure");
  const window = gm.page.locator(".simgens-treasure");
  await button(window, "Add an item").click();
  await window.getByLabel("Item's name").fill("Sword -2, cursed");
  await window.getByLabel("Goes to").selectOption({ label: "Odo" });
  await button(window, "Share").click();
  await window.waitFor({ state: "detached" });
}

/** Opens every tab, item and window of a character, in both modes. */
async function browse(seat, name, look) {
  const sheet = await seat.openSheet(name);
  const windows = seat.page.locator(".application:is([class*=simgens], .dialog)");
  const visit = async (control, event = {}) => {
    await control.dispatchEvent("click", event);
    await windows.nth(1).locator(".window-content > *").first().waitFor({ state: "attached" });
    await look();
    await windows.nth(1).locator("[data-action=close]").dispatchEvent("click");
    await windows.nth(1).waitFor({ state: "detached" });
  };
  for (const control of await sheet.locator(":is(.weapon, .gear) [data-action=openItem]").all()) await visit(control);
  for (const action of ["chooseTargets", "changeLevel", "openAwards", "openShop", "giveItem"])
    await visit(sheet.locator(`[data-action=${action}]`).first());
  const rolls =
    "[data-action=attack], .spell [data-action=useItem], [data-subject=sneaking], [data-subject=saveSpells], .attack [data-subject=turningUndead]";
  for (const control of await sheet.locator(rolls).all()) await visit(control, { shiftKey: true });
  await button(sheet, "Edit").click();
  await button(sheet, "Done").waitFor();
  await look();
  await sheet.locator("[data-action=print]").dispatchEvent("click");
  await seat.page.locator(".simgens-print").waitFor({ state: "attached" });
  await seat.page.evaluate((whose) => game.simgens.openHackMaster(game.actors.getName(whose)), name);
  await look();
  await seat.closeWindows();
}

test("S48 S49 S50 a player's page holds none of the secrets of a hidden, renamed, disguised and cursed cast", async () => {
  const { host, gm, seats } = await seatCrowd(["player1"], { cast: CAST });
  const [, player] = seats;
  await gm.giveActor("Mira", "player1");
  await disguiseTheCast(gm);
  const found = new Map(seats.map((seat) => [seat, new Set()]));
  const lookAs = (seat) => async () => {
    const content = await contentOf(seat);
    for (const [secret, pattern] of Object.entries(SECRETS)) if (pattern.test(content)) found.get(seat).add(secret);
  };

  await gm.addToCombat("Odo", "Mira", "Pale stranger", "Lurker");
  await gm.page.evaluate(async () => void (await game.combat.startCombat()));
  await gm.page.evaluate(async () => void (await game.combat.nextRound()));
  await settled(host);
  await gm.openSidebar("chat");

  await player.target("Pale stranger");
  const odo = await player.openSheet("Odo");
  const blow = await roll(player, rollButton(odo, "Mace"), [20, 1, 6]);
  await textOf(blow).toMatch(/Odo 20 .* Pale stranger Hit No effect/);
  await roll(player, rollButton(odo, "Sword"), [20, 1, 6]);
  await roll(player, rollButton(odo, "Turn undead"), [6, 6]);
  await player.closeWindows();
  const mira = await player.openSheet("Mira");
  const use = (name) => mira.getByRole("button", { name, includeHidden: true }).dispatchEvent("click");
  for (const name of ["Cast: Sleep", "Use: Stick", "Cast: Fireball"])
    await roll(player, { click: () => use(name) }, []);
  expect(await button(player.lastCard(), "Leave out").count()).toBe(0);
  await textOf(gm.lastCard()).toContain("Lurker");
  await player.closeWindows();

  await strike(gm, "Pale stranger", "Odo", [20, 1, 3]);
  await strike(gm, "Lurker", "Odo", [20, 1, 2]);
  await button(await roll(gm, rollButton(await gm.openTokenSheet("Lurker"), "Grapple"), [20, 1]), "Apply").click();
  await statuses(gm, "Odo").toEqual(["grappled"]);
  await gm.page.evaluate(async () => void (await game.combat.nextRound()));
  await settled(host);
  await roll(gm, button(gm.page.locator(".simgens-monster"), "Force down"), [20, 1]);
  await gm.closeWindows();

  await settled(host);
  const cards = await player.cards().count();
  await gm.page.evaluate(async () => {
    for (const key of ["sneaking", "saveDeath"]) {
      await game.simgens.roll(canvas.scene.tokens.getName("Lurker").actor, key);
      await game.simgens.roll(game.actors.getName("Quillon"), key);
    }
  });
  await button(await gm.openSheet("Quillon"), "Level up").click();
  await button(gm.page.locator(".simgens-level"), "Level up").click();
  await textOf(gm.lastCard()).toContain("Quillon is now");
  await settled(host);
  expect(await player.cards().count()).toBe(cards);
  await gm.closeWindows();

  for (const seat of seats) {
    await seat.target("Pale stranger");
    for (const name of ["Odo", "Mira"]) await browse(seat, name, lookAs(seat));
    await seat.runMacro("Contest");
    await seat.page.locator(".simgens-roll").waitFor();
    await lookAs(seat)();
    await seat.closeWindows();
  }

  await player.queueDice(20, 1);
  await button(await player.openSheet("Odo"), "Break free").click();
  await textOf(player.lastCard()).toContain("Odo succeeds");
  await expect.poll(() => marksOf(host, "Odo")).not.toContain("grappled");
  await lookAs(player)();

  // An exported log is made of these.
  const log = await player.page.evaluate(() =>
    game.messages.filter(({ visible }) => visible).map(({ content }) => content),
  );
  expect(Object.keys(SECRETS).filter((secret) => SECRETS[secret].test(log.join()))).toEqual([]);
  expect([...found.get(player)]).toEqual([]);
  expect([...found.get(gm)].sort()).toEqual(Object.keys(SECRETS).sort());
}, 300_000);

test("S52 a player who fails to notice hidden goblins reads a failure", async () => {
  const { gm, seats } = await seatCrowd(["player1"], { cast: [CAST[0], CAST[3]] });
  await gm.toggleHidden("Lurker");
  await gm.runMacro("Surprise");
  await roll(gm, button(gm.page.locator(".simgens-surprise"), "Roll"), [20, 1]);
  await textOf(seats[1].lastCard().locator(".contest.lost")).toMatch(
    /^Odo Noticing 1 .* Someone Odo fails .*The party is surprised/,
  );
});
