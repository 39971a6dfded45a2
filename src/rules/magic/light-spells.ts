import type { ContestPlan } from "../checks/contest.ts";
import type { Table } from "../checks/table.ts";
import type { Creature } from "../creatures/creature.ts";
import { doesSomething, NO_POWER } from "./power.ts";
import { planPower, type Source } from "./powers.ts";

/**
 * Plans a light spell on its caster or targets. Returns undefined if it gives no light, or is cast to blind another.
 */
export function planLight(
  source: Source,
  radius: number,
  targets: readonly Creature[],
  table: Table,
): ContestPlan | undefined {
  const { power, user } = source;
  if (radius <= 0 || (doesSomething(power) && targets.some(({ uuid }) => uuid !== user?.uuid))) return undefined;
  const glow = { ...NO_POWER, condition: "enchanted" as const, duration: power.duration, level: power.level };
  const contest = planPower({ ...source, power: glow }, targets, [], table);
  const plans = contest.plans.map((plan) => {
    if (!plan.success) return plan;
    const light = { radius, item: "" };
    const add = plan.success.add.map(({ uuid, effect }) => ({ uuid, effect: { ...effect, light } }));
    return { ...plan, success: { ...plan.success, add } };
  });
  return { ...contest, plans };
}
