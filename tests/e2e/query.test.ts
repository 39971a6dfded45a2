import { expect, test } from "vitest";
import { EDITS } from "../../src/rules/checks/transitions.ts";
import { USERS } from "../../tools/sandbox/driver.ts";
import { configure, hitPoints, importText, ODO, openTable, ORCS, roll, rollButton, stored } from "./table.ts";

const FORBIDDEN = "Damage.forbidden";
const [ONE, TWO] = [USERS.player1.id, USERS.player2.id];

/** Odo is the first player's and Mira the second's. Odo has hit Orc 1 for 3, and Orc 2 has hit Orc 1 too. */
async function afterTwoHits() {
  const { host, gm, join } = await openTable(14);
  await importText(gm, ODO, ODO.replace("Odo", "Mira"), ORCS);
  await gm.giveActor("Odo", "player1");
  await gm.giveActor("Mira", "player2");
  const [player, other] = [await join("player1"), await join("player2")];
  await player.target("Orc 1");
  await roll(player, rollButton(await player.openSheet("Odo"), "Sword"), [20, 1, 2]);
  await expect.poll(() => gm.cards().count()).toBe(1);
  await gm.target("Orc 1");
  await roll(gm, rollButton(await gm.openTokenSheet("Orc 2"), "Spear"), [20, 1, 2]);
  const [own, gms] = host.snapshot().messages;
  return { host, gm, player, other, own, gms };
}

/** Gives the id of the refusal, or null. */
const send = (seat, query, to = USERS.gm.id) =>
  seat.page.evaluate(
    async ([json, id]) => {
      const answer = await game.users.get(id).query("simgens.request", JSON.parse(json));
      return answer?.id ?? answer;
    },
    [JSON.stringify(query), to],
  );

const ask = (seat, { user, ...args }, to) =>
  send(seat, { id: "one", name: EDITS.includes(args.intent) ? "edit" : "settle", args, user }, to);

/** Posts a card like this one, with its row changed, and gives its id. */
const postLike = (seat, { type, system }, row, more = {}) =>
  seat.page.evaluate(async (data) => (await ChatMessage.create(data)).id, {
    type,
    system: { ...system, rows: { row1: { ...system.rows.row1, ...row } } },
    ...more,
  });

test("the GM's one handler does what the asker's buttons offer, and refuses all else", async () => {
  const { host, gm, player, other, own, gms } = await afterTwoHits();
  const { damage, opposing } = own.system.rows.row1;
  const healing = await postLike(player, own, { damage: { ...damage, heals: true } });
  const hidden = await postLike(player, own, { opposing: { ...opposing, isHidden: true } });
  const blind = await postLike(player, own, {}, { whisper: [USERS.gm.id], blind: true });
  const plain = await player.page.evaluate(async () => (await ChatMessage.create({ content: "Hello" })).id);
  const before = host.snapshot();
  const good = { card: own._id, rows: ["row1"], intent: "full", user: ONE };
  const changes = [
    ...[{ card: 7 }, { card: { _id: own._id } }, { card: gms._id }, { card: plain }, { card: blind }, { card: hidden }],
    ...[{ rows: "row1" }, { rows: [["row1"]] }, { rows: ["row1", "row2"] }, { rows: ["__proto__"] }],
    ...[{ intent: "overrule" }, { intent: "backstab", card: gms._id }, { intent: "toString" }, { intent: ["full"] }],
    ...[{ user: undefined }, { user: TWO }, { user: "nobody" }, { user: USERS.gm.id, card: gms._id }],
    { card: healing, intent: "double" },
  ];
  for (const change of changes)
    expect(await ask(player, { ...good, ...change }), JSON.stringify(change)).toBe(FORBIDDEN);
  const [odo, mira] = ["Odo", "Mira"].map((name) => stored(host, name));
  const [actor, item] = [`Actor.${mira._id}`, `Actor.${mira._id}.Item.${mira.items[0]._id}`];
  const others = [
    ["constructor", {}],
    ["adjust", { actor, figure: "hp", by: -1 }],
    ["adjust", { actor: `Actor.${odo._id}`, figure: "name", by: 1 }],
    ["give", { item, to: `Actor.${odo._id}`, count: 1 }],
    ["reward", { actor: `Actor.${odo._id}`, points: 9, reason: "", isFinished: false }],
    ["passTime", { seconds: 9 }],
    ["edit", { card: gms._id, rows: ["row1"], intent: "roll", faces: { row1: [20] } }],
  ].map(([name, args]) => ({ id: "one", name, args, user: ONE }));
  for (const query of [null, 7, "full", [], {}, ...others])
    expect(await send(player, query), JSON.stringify(query)).toBe(FORBIDDEN);
  expect(await ask(player, { ...good, card: "goneGoneGoneGone" })).toBe("Damage.gone");
  expect(await ask(player, good, TWO)).toBe("moved");
  await configure(gm, { playersApplyDamage: false });
  expect(await ask(player, good)).toBe(FORBIDDEN);
  await configure(gm, { playersApplyDamage: true });
  expect(host.snapshot()).toEqual({ ...before, settings: expect.anything() });

  // The target and the amount are the card's, whatever else is sent.
  const target = gms.system.rows.row1.attempt.uuid;
  expect(await ask(player, { ...good, rows: ["row1", "row1"], target, actor: target, amount: 99 })).toBeNull();
  expect(await ask(player, good)).toBeNull();
  await hitPoints(gm, "Orc 1").toBe(4);
  await hitPoints(gm, "Orc 2").toBe(5);
  expect(await ask(other, { ...good, intent: "undo", user: TWO })).toBe(FORBIDDEN);

  // What the GM's guide warns of: Foundry can't tell that this one comes from the other player.
  expect(await ask(other, { ...good, intent: "undo" })).toBeNull();
  await hitPoints(gm, "Orc 1").toBe(7);
}, 120_000);

test("a die is rolled for its owner alone, once, and opens no way round the setting", async () => {
  const { host, gm, player, other, own } = await afterTwoHits();
  await configure(gm, { playersApplyDamage: false, autoApply: true });
  const { attempt } = own.system.rows.row1;
  const waiting = { attempt: { ...attempt, die: null } };
  const rolling = (card, user = ONE) => ({ card, rows: ["row1"], intent: "roll", user });
  const dieOn = (card) => host.snapshot().messages.find(({ _id }) => _id === card).system.rows.row1.attempt.die;

  await gm.queueDice(20, 19);
  const players = await postLike(player, own, waiting);
  expect(await ask(other, rolling(players, TWO))).toBe(FORBIDDEN);
  expect(dieOn(players)).toBeNull();
  for (const card of [players, players, own._id]) expect(await ask(player, rolling(card))).toBeNull();
  expect(dieOn(players)).toBe(20);
  await hitPoints(gm, "Orc 1").toBe(7);

  // The GM's own card does apply itself, but not again after an undo.
  const asked = await postLike(gm, own, waiting);
  expect(await ask(player, rolling(asked))).toBeNull();
  await hitPoints(gm, "Orc 1").toBe(4);
  await gm.lastCard().locator("[data-intent=undo]").click();
  await hitPoints(gm, "Orc 1").toBe(7);
  expect(await ask(player, rolling(asked))).toBeNull();
  await hitPoints(gm, "Orc 1").toBe(7);
}, 120_000);
