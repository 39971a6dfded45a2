import type { Message } from "../../shared/message.ts";
import type { Place } from "../combat/geometry.ts";
import type { Ability, BonusMethod } from "./abilities.ts";
import type { Effect, Modifier } from "./effects.ts";
import type { Bundle } from "./skill-list.ts";
import type { Traits } from "./traits.ts";

export interface AbilityScore {
  score: number | null;
  bonusOverride: number | null;
}

export interface SkillEntry {
  /** The class's or the converted figure. */
  base: number;
  bought: number;
  override: number | null;
  /** A user's name for it; blank for the listed one. */
  label: string;
  /** Null for the listed one. */
  ability: Ability | null;
  /** Where a user's own skill is shown; null for the listed one. */
  bundle: Bundle | null;
}

export interface ArmorClassParts {
  /** Hide, training or armour that the source doesn't name; null when there is none. */
  natural: number | null;
  /** Rings, spells and the like; positive is better. */
  bonus: number;
  override: number | null;
  undefendedOverride: number | null;
}

export interface ArmorStats {
  shield: boolean;
  /** Body armour's descending AC, or what a shield adds. */
  ac: number;
  bonus: number;
  equipped: boolean;
}

export interface WeaponStats {
  /** The member of Striking or Missile Weapons that it uses. */
  skill: string;
  melee: boolean;
  missile: boolean;
  /** It leaves the hand, so STR adds to its damage where the edition says so. */
  thrown: boolean;
  damage: string;
  damageIsTotal: boolean;
  bonus: number;
  attackOverride: number | null;
  effect: string;
}

/** What the rules need to know of an actor. */
export interface Creature {
  name: string;
  img: string;
  /** The actor's UUID: an unlinked token's own, not its base actor's. */
  uuid: string;
  edition: "rc" | "bx" | "adnd1e" | "adnd2e";
  abilities: Readonly<Record<Ability, AbilityScore>>;
  /** From 1 to 100, beside a STR of 18. */
  exceptionalStrength?: number | null;
  /** By `storageKey`. */
  skills: Readonly<Record<string, SkillEntry>>;
  ac: ArmorClassParts;
  armor: readonly (ArmorStats & { name: string; skill: string; identified?: boolean })[];
  isCharacter: boolean;
  /** A monster's, without the plus; a character's highest level. */
  hitDice: number;
  hp: { value: number; max: number };
  morale: number | null;
  traits: Traits;
  /** One of its attacks does more than damage (R27). */
  hasSpecialAttack: boolean;
  /** The ids of its token's statuses. */
  conditions: readonly string[];
  effects: readonly Effect[];
  /** From its effects, and from the items that it has in use. */
  modifiers: readonly (Modifier & { label: Message })[];
  /** Its token's, where it has one on the scene in view. */
  place?: Place;
  /** The characters can't see it. */
  isHidden: boolean;
  /** The world's setting for R3. */
  bonusMethod: BonusMethod;
}
