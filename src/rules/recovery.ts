import { NOTHING, type ContestPlan, type Plan } from "./contest.ts";
import type { Creature } from "./creature.ts";
import { message } from "./message.ts";
import { stance } from "./stance.ts";

const HEALING_A_DAY = { rc: "1d4", bx: "1d3", adnd1e: "1", adnd2e: "1" };

/** R38, as in D&D. A row for each wounded creature that a whole day's rest can help. */
export function planDayOfRest(creatures: readonly Creature[]): ContestPlan {
  const title = message("Party.restDay");
  const plans = creatures
    .filter(
      ({ hp, conditions }) =>
        hp.value < hp.max && !["dead", "dying", "petrified"].some((each) => conditions.includes(each)),
    )
    .map((creature): Plan => ({
      test: "none",
      target: creature.uuid,
      attempt: stance(creature, title),
      opposing: stance(creature, title),
      damage: { formula: HEALING_A_DAY[creature.edition], terms: [], heals: true },
      success: { ...NOTHING, share: 1, words: message("Party.rested") },
    }));
  return { kind: "news", title, plans };
}
