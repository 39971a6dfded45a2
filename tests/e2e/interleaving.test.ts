import fc from "fast-check";
import { expect, test } from "vitest";
import { ANA, itemOf, MIRA, ODO, OGRE, seatCrowd, settled, strike, tabOf, write } from "./crowd.ts";
import { button, stored } from "./table.ts";

const PARTY = ["Odo", "Mira", "Ana"];
const HITS = [
  ["Odo", 1],
  ["Odo", 2],
  ["Odo", 4],
  ["Mira", 1],
  ["Mira", 2],
  ["Mira", 4],
];
const [PURSE, HOARD, PRICE] = [500, 30, 5];

/** In the page: presses one of the buttons that this user has for a deed, if there is one just now. */
async function play(script) {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const BUTTONS = {
    apply: "#chat .chat-message:nth-child(-n+6) [data-intent=full]",
    undo: "#chat [data-intent=undo]",
    unshare: "#chat [data-intent=unshare]",
    buy: "[aria-label='Buy: Backpack']",
    cast: "[aria-label^='Use: Wand'], [aria-label='Cast: Magic missile']",
    share: ".simgens-treasure .primary",
  };
  for (const { deed, pick, wait } of script) {
    await pause(wait);
    if (deed === "share") {
      await game.simgens.openTreasure();
      const gold = document.querySelector(".simgens-treasure [name=gp]:enabled");
      if (gold) Object.assign(gold, { value: "30" }).dispatchEvent(new Event("input", { bubbles: true }));
    }
    const buttons = document.querySelectorAll(BUTTONS[deed]);
    buttons[pick % buttons.length]?.click();
  }
}

const scriptOf = (...deeds) =>
  fc.array(fc.record({ deed: fc.constantFrom(...deeds), pick: fc.nat(11), wait: fc.nat(250) }), {
    minLength: 12,
    maxLength: 12,
  });

test("however two GMs and two players apply, undo, buy, share and cast, the totals add up", async () => {
  const cast = [ODO, MIRA.replace("9 charges", "12 charges"), ANA, OGRE];
  const { host, gm, seats } = await seatCrowd(["gm2", "player1", "player2"], { cast });
  for (const [target, damage] of HITS) await strike(gm, "Ogre", target, [20, 1, damage]);
  await gm.target();
  for (const name of PARTY) await write(gm, name, { "system.coins.gp": PURSE });
  await gm.page.evaluate(async () => {
    await game.actors.getName("Mira").items.getName("Magic missile").update({ "system.prepared": 2 });
  });
  for (const [seat, name] of seats.map((each, index) => [each, index % 2 === 0 ? "Odo" : "Mira"])) {
    await button(await tabOf(seat, name, "gear"), "Buy").click();
    await seat.page.locator(".simgens-shop").waitFor();
  }

  const cardsOf = (title) => host.snapshot().messages.filter(({ content }) => content.startsWith(`<p>${title}`));
  const backpacks = () => PARTY.reduce((sum, name) => sum + (itemOf(host, name, "Backpack")?.system.quantity ?? 0), 0);
  const [gms, players] = [["share", "unshare"], []].map((more) =>
    scriptOf("apply", "apply", "undo", "buy", "cast", ...more),
  );
  const lags = fc.array(fc.nat(200), { minLength: 4, maxLength: 4 });
  const property = fc.asyncProperty(fc.tuple(gms, gms, players, players), lags, async (scripts, lag) => {
    await Promise.all(seats.map((seat, index) => seat.setLag(lag[index])));
    await Promise.all(seats.map(({ page }, index) => page.evaluate(play, scripts[index])));
    await settled(host);

    // The cards are the account that the table reads, so the actors are held to them.
    const isApplied = await gm.cards().evaluateAll((all) => all.map((card) => Boolean(card.querySelector(".applied"))));
    const taken = (name) =>
      HITS.reduce((sum, [target, damage], at) => sum + (target === name && isApplied[at] ? damage : 0), 0);
    const shares = cardsOf("Treasure").filter(({ flags }) => !flags.simgens.isUndone).length;
    expect({
      hp: ["Odo", "Mira"].map((name) => stored(host, name).system.hp.value),
      gold: PARTY.reduce((sum, name) => sum + stored(host, name).system.coins.gp, 0),
      charges: itemOf(host, "Mira", "Wand").system.uses.spent,
      slots: itemOf(host, "Mira", "Magic missile").system.spent,
    }).toEqual({
      hp: [40 - taken("Odo"), 30 - taken("Mira")],
      gold: 3 * PURSE + shares * HOARD - backpacks() * PRICE,
      charges: cardsOf("Wand").length,
      slots: cardsOf("Magic missile").length,
    });
  });
  // The runs share a world, so a failure can't be shrunk.
  await fc.assert(property, { seed: 32, numRuns: 6, endOnFailure: true });

  const undone = PARTY.flatMap((name) => Object.values(stored(host, name).system.applied)).length;
  const deeds = [
    undone,
    backpacks(),
    cardsOf("Treasure").length,
    cardsOf("Wand").length,
    cardsOf("Magic missile").length,
  ];
  expect(Math.min(...deeds)).toBeGreaterThan(0);
}, 240_000);
