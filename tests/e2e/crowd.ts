import { setTimeout as pause } from "node:timers/promises";
import { expect } from "vitest";
import { importText, openTable, stored } from "./table.ts";

export const LAG = 200;

export const ODO = "Odo (Fighter 5): AC 9; hp 40; STR 10, DEX 10. Equipment: sword, short bow, 20 arrows, 6 torches.";
export const MIRA =
  "Mira (Magic-User 2): AC 9; hp 30; INT 16. Spells: magic missile, shield. Equipment: dagger, 2 potions of healing, wand of fireballs (9 charges).";
export const ANA = "Ana (Cleric 3): AC 9; hp 30; WIS 15. Equipment: mace.";
export const OGRE = "Ogre: AC 5; HD 4+1; hp 90; #AT 1 club; D 1-10; Save F4; ML 10";

/** Odo is the first player's, and Mira the second's. Each seat has the chat open. */
export async function seatCrowd(users, { generation = 14, cast = [ODO, MIRA, ANA, OGRE] } = {}) {
  const { host, gm, join } = await openTable(generation);
  await importText(gm, ...cast);
  for (const [name, user] of [
    ["Odo", "player1"],
    ["Mira", "player2"],
  ])
    if (stored(host, name)) await gm.giveActor(name, user);
  const others = [];
  for (const user of users) others.push(await join(user));
  const seats = [gm, ...others];
  for (const seat of seats) await seat.openSidebar("chat");
  const lag = (milliseconds = LAG) => Promise.all(seats.map((seat) => seat.setLag(milliseconds)));
  return { host, join, gm, seats, lag };
}

/** Waits until nothing has been written for longer than any lagging request takes to show. */
export async function settled(host) {
  for (let seen = ""; seen !== (seen = JSON.stringify(host.snapshot()));) await pause(6 * LAG);
}

/** Makes one attack with these dice from a script, and gives the number of its card. */
export async function strike(seat, attacker, target, faces) {
  const index = await seat.cards().count();
  await seat.target(target);
  await seat.queueDice(...faces);
  await seat.page.evaluate(
    (name) => game.simgens.use(canvas.scene.tokens.getName(name).actor.itemTypes.weapon[0]),
    attacker,
  );
  await seat.cards().nth(index).locator(".simgens-card").waitFor();
  return index;
}

export const write = (seat, name, changes) =>
  seat.page.evaluate(async ([whose, data]) => void (await game.actors.getName(whose).update(data)), [name, changes]);

export const itemOf = (host, actor, start) => stored(host, actor).items.find(({ name }) => name.startsWith(start));

export const marksOf = (host, name) => stored(host, name).effects.flatMap(({ statuses }) => statuses);

export const hpOf = (host, name) => expect.poll(() => stored(host, name).system.hp.value);

/** Presses all these at the same moment, once each is there. */
export async function together(...controls) {
  for (const control of controls) await control.waitFor();
  await Promise.all(controls.map((control) => control.dispatchEvent("click")));
}

export async function tabOf(seat, name, tab) {
  const sheet = await seat.openSheet(name);
  await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
  return sheet;
}
