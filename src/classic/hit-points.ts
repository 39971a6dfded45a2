import { abilityBonus } from "../rules/creatures/abilities.ts";
import { isAdvanced } from "../rules/creatures/adnd.ts";
import type { ClassRules } from "./class-rules.ts";
import { basicClass, type ClassName } from "./classes.ts";
import { stepAt, type Steps } from "./steps.ts";

const LAST_HIT_DIE = 9;
// prettier-ignore
const ADND_CONSTITUTION: Steps<number> = [[3, -2], [4, -1], [7, 0], [15, 1], [16, 2], [17, 3], [18, 4], [19, 5]];
const MOST_UNLESS_WARRIOR = 2;

/** Each of `dice` gives its roll plus `bonus`, and at least 1. `flat` comes on top. */
export interface HitPointDice {
  dice: number;
  sides: number;
  bonus: number;
  flat: number;
}

interface Held {
  name: ClassName;
  rules: ClassRules;
}

function constitutionBonus({ name, rules }: Held, score: number | undefined): number {
  if (score === undefined || !isAdvanced(rules.edition)) return abilityBonus(score ?? null);
  return Math.min(stepAt(ADND_CONSTITUTION, score), basicClass(name) === "fighter" ? Infinity : MOST_UNLESS_WARRIOR);
}

/** Returns the dice that a class gains between two levels, or in total if `from` is null. Attack ranks give none. */
export function hitPointsBetween(held: Held, from: number | null, to: number, constitution?: number): HitPointDice {
  const { topLevel, hitDie, hpAfterNinth, lastHitDie = LAST_HIT_DIE, extraHitDice = 0 } = held.rules;
  function upTo(level: number | null): [dice: number, flat: number] {
    if (level === null) return [0, 0];
    const levels = Math.min(level, topLevel);
    return [Math.max(1, Math.min(levels, lastHitDie)) + extraHitDice, Math.max(0, levels - lastHitDie) * hpAfterNinth];
  }
  const [[diceBefore, flatBefore], [dice, flat]] = [upTo(from), upTo(to)];
  const bonus = constitutionBonus(held, constitution);
  return { dice: dice - diceBefore, sides: hitDie, bonus, flat: flat - flatBefore };
}

/** Returns the average hit points, rounded up. */
export function averageOf({ dice, sides, bonus, flat }: HitPointDice): number {
  return Math.ceil(dice * Math.max(1, (sides + 1) / 2 + bonus)) + flat;
}
