import { basicClass, type BasicClassName } from "../classic/classes.ts";
import { NOMINAL_TOP, pointCost } from "../rules/creatures/advancement.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { SKILLS, type ListedSkill } from "../rules/creatures/skill-list.ts";
import { skillOf, storageKey, UNTRAINED } from "../rules/creatures/skills.ts";
import { keysOf } from "../shared/lists.ts";
import type { Draft } from "./draft.ts";

type Skilled = Pick<Creature, "skills">;

/** R18. Adds bought points to the class's skills. A skill that the class didn't give starts at 0. */
export function withBought({ skills }: Skilled, bought: Draft["bought"]): Creature["skills"] {
  const entries = Object.entries(bought)
    .filter(([, points]) => points !== 0)
    .map(([key, points]) => [storageKey(key), { ...(skills[storageKey(key)] ?? UNTRAINED), bought: points }] as const);
  return { ...skills, ...Object.fromEntries(entries) };
}

const USUAL_SKILLS: Record<BasicClassName, readonly ListedSkill[]> = {
  "normal-man": ["commerce", "animals", "manufacturing", "noticing"],
  fighter: ["athletics", "noticing", "leadership", "riding", "medicine", "carousing"],
  cleric: ["medicine", "discerning", "lawsCustoms", "negotiation", "legendsLore", "noticing"],
  "magic-user": ["legendsLore", "deciphering", "alchemy", "history", "discerning", "noticing"],
  thief: ["sneaking", "sabotage", "enteringEscaping", "bluffing", "acrobatics", "disguise"],
  dwarf: ["architecture", "manufacturing", "athletics", "commerce", "directionSense", "carousing"],
  elf: ["sneaking", "tracking", "legendsLore", "plants", "acrobatics", "manners"],
  halfling: ["sneaking", "negotiation", "climbing", "noticing", "plants", "stealing"],
  druid: ["plants", "animals", "medicine", "tracking", "noticing", "directionSense"],
  mystic: ["acrobatics", "athletics", "noticing", "discerning", "medicine", "legendsLore"],
};

const SKILLS_AT_FIRST = 2;
const POINTS_A_SKILL = 8;

/** Spreads the points over what the class tends to know, then over other skills, and takes none past 20. */
export function usualPurchases({ classes, points }: Draft, skilled: Skilled): Draft["bought"] {
  const usual = classes.flatMap(({ name }) => USUAL_SKILLS[basicClass(name)]);
  const wanted = [...new Set([...usual, ...keysOf(SKILLS).filter((key) => pointCost(key) === 1)])];
  const keys = wanted.slice(0, SKILLS_AT_FIRST + Math.floor((points ?? 0) / POINTS_A_SKILL));
  const bought: Draft["bought"] = {};
  for (let left = points ?? 0; left > 0; left--) {
    const isOpen = (key: string): boolean => skillOf(skilled, key).base + (bought[key] ?? 0) < NOMINAL_TOP;
    const [key = wanted.find(isOpen)] = keys.filter(isOpen).sort((a, b) => (bought[a] ?? 0) - (bought[b] ?? 0));
    if (!key) break;
    bought[key] = (bought[key] ?? 0) + 1;
  }
  return bought;
}
