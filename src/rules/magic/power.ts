import type { Ability } from "../creatures/abilities.ts";
import type { Condition } from "../creatures/conditions.ts";
import type { Modifier } from "../creatures/effects.ts";
import type { SAVE_SKILLS } from "../creatures/skill-list.ts";
import type { Nature } from "../creatures/traits.ts";

/** A cone or line starts at its user; a bolt starts at its target, and runs on away from the user. */
export const SHAPES = ["circle", "cube", "cone", "line", "bolt"] as const;
export const SCALINGS = ["fixed", "perLevel", "missiles", "currentHp"] as const;
export const SAVE_RESULTS = ["none", "half"] as const;

/** What a spell, wand, breath, trap or venom does to those that it reaches. */
export interface Power {
  save: (typeof SAVE_SKILLS)[number] | null;
  /** R26. Null to use the save's default ability, or WIS against charm and sleep. */
  saveAbility: Ability | null;
  /** How much damage the target takes after a successful save. */
  onSave: (typeof SAVE_RESULTS)[number];
  /** Null to use the caster's competency, or 10 if the power isn't a spell. */
  competency: number | null;
  /** The level that it works at. Null to use the caster's level, or the user's hit dice. */
  level: number | null;
  damage: string;
  /** `perLevel` rolls the damage once per level, and `missiles` once per missile. The edition sets the limits. */
  scaling: (typeof SCALINGS)[number];
  heals: boolean;
  nature: Nature | null;
  condition: Condition | null;
  modifiers: readonly Modifier[];
  /** In D&D's words: "6 turns", "1 round/level". */
  duration: string;
  /** Dice for how many hit dice it affects, weakest first; blank for no limit. */
  hitDice: string;
  /** It doesn't affect a creature with more whole hit dice than this. */
  mostHitDice: number | null;
  shape: (typeof SHAPES)[number] | null;
  /** Feet: a circle's radius, a cube's side, or the length of a cone, line or bolt. */
  size: number;
  /** The width in feet at the far end. */
  width: number;
}

// prettier-ignore
export const NO_POWER: Readonly<Power> = {
  save: null, saveAbility: null, onSave: "none", competency: null, level: null, damage: "", scaling: "fixed",
  heals: false, nature: null, condition: null, modifiers: [], duration: "", hitDice: "", mostHitDice: null, shape: null,
  size: 0, width: 0,
};

/** Whether it gives a card anything to roll or apply. */
export function doesSomething({ save, damage, scaling, condition, modifiers }: Power): boolean {
  return save !== null || damage !== "" || scaling === "currentHp" || condition !== null || modifiers.length > 0;
}
