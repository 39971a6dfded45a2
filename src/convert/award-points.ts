import type { CharacterData, CreatureData } from "../model/stored.ts";
import { awardDice, highestLevel, pointsFor, type PointSetting } from "../rules/creatures/advancement.ts";
import type { Roller } from "../rules/dice/dice.ts";

/** R18. Gives an imported character the points of its levels past `from`. The converter itself rolls no dice. */
export async function withAwardPoints<Actor extends { system: CreatureData | CharacterData }>(
  actor: Actor,
  setting: PointSetting,
  roll: Roller,
  from = 0,
): Promise<Actor> {
  const { system } = actor;
  if (!("advancement" in system) || highestLevel(system.classes) <= from) return actor;
  const points = await pointsFor(awardDice(from, highestLevel(system.classes)), setting, roll);
  const advancement = { ...system.advancement, startingPoints: system.advancement.startingPoints + points };
  return { ...actor, system: { ...system, advancement } };
}
