/** Token statuses, by id. `dead`, `blind` and `invisible` keep the ids that Foundry itself acts on. */
// prettier-ignore
export const CONDITIONS = [
  "dead", "dying", "down", "surprised", "unaware", "asleep", "paralysed", "petrified", "entangled", "grappled",
  "kneeling", "prone", "pinned", "fleeing", "charmed", "poisoned", "blind", "invisible", "enchanted",
] as const;
export type Condition = (typeof CONDITIONS)[number];

interface Afflicted {
  conditions: readonly string[];
}

const OUT_OF_THE_FIGHT = ["dead", "dying", "down", "petrified"] as const;
const IMMOBILE = [...OUT_OF_THE_FIGHT, "asleep", "paralysed", "pinned"] as const;
const CANNOT_ACT = [...IMMOBILE, "surprised"] as const;
const UNDEFENDED = [...CANNOT_ACT, "entangled", "unaware"] as const;

function firstOf(list: readonly Condition[], { conditions }: Afflicted): Condition | undefined {
  return list.find((condition) => conditions.includes(condition));
}

export function isOutOfTheFight(creature: Afflicted): boolean {
  return firstOf(OUT_OF_THE_FIGHT, creature) !== undefined;
}

export function isImmobile(creature: Afflicted): boolean {
  return firstOf(IMMOBILE, creature) !== undefined;
}

/** R22, R32. The condition that keeps a creature from acting, if any. */
export function whyHelpless(creature: Afflicted): Condition | undefined {
  return firstOf(CANNOT_ACT, creature);
}

/** R28. The condition that leaves a creature undefended, if any. */
export function whyUndefended(creature: Afflicted): Condition | undefined {
  return firstOf(UNDEFENDED, creature);
}
