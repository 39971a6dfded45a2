import { expect, test } from "vitest";
import { battleView, newBattle, sidesIn, withNewForce, withoutForce } from "../../src/gm/battle.ts";
import { partyView } from "../../src/gm/party.ts";
import { afterPhase } from "../../src/rules/combat/battle.ts";
import { conditionEffect, NO_EFFECT } from "../../src/rules/creatures/effects.ts";
import { convertText, recordOf, t, TABLE } from "../support/creatures.ts";

const member = (name, ...effects) => ({
  ...recordOf(convertText(`${name} (Fighter 1): AC 4; hp 8; STR 13, DEX 13.`)),
  uuid: `Actor.${name}`,
  effects,
});

function viewOf(records) {
  const state = { records, absent: new Set(), call: { task: "door" }, others: [], table: TABLE, pace: 3 };
  return partyView(state, t);
}

test("R39 the party window lists what the clock will end, soonest first, and a light is no condition", () => {
  const light = (name, turns) => ({ ...NO_EFFECT, name, turns, light: { radius: 30, item: "" } });
  const { rows, runningDown } = viewOf([
    member("Ana", light("Continual Light", null), light("Torch", 1000)),
    member("Odo", { ...conditionEffect("asleep"), turns: 200 }, conditionEffect("prone")),
  ]);
  expect(runningDown).toEqual(["Odo: Asleep, 10 minutes left", "Ana: Torch, 50 minutes left", "Ana: Continual Light"]);
  expect(rows.map(({ conditions }) => conditions)).toEqual(["", "Asleep, Prone"]);
});

test("R20 the dead are given no chance", () => {
  const { rows } = viewOf([member("Ana", conditionEffect("dead")), member("Odo")]);
  expect(rows.map(({ figure, chance }) => `${figure} ${chance}`)).toEqual(["– ", "+13 77%"]);
});

test("R44 the losses that a removed force dealt still stand, and another takes its side", () => {
  const picked = { attacker: 0, defender: 1 };
  const fought = afterPhase(withNewForce(newBattle(t), t), { ...picked, margin: 5 });
  const battle = withoutForce(fought, 0);
  expect(sidesIn(battle, picked)).toEqual({ attacker: 2, defender: 1 });
  expect(sidesIn(withoutForce(fought, 1), picked)).toEqual({ attacker: 0, defender: 2 });
  expect(battleView(battle, sidesIn(battle, picked), t)).toMatchObject({
    forces: [
      { name: "Force 2", rating: 8 },
      { name: "Force 3", rating: 10 },
    ],
    hasSpare: false,
    phases: [{ note: "Force 2 loses 2, and is down to 8." }],
  });
});
