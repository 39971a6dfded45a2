import { message } from "../../shared/message.ts";
import { adjustment, total, type Sum } from "../checks/sum.ts";
import type { Ability } from "../creatures/abilities.ts";
import { abilityName, classicBonus, competency } from "../creatures/competency.ts";
import type { Creature, WeaponStats } from "../creatures/creature.ts";
import { modifiersTo } from "../creatures/effects.ts";
import type { Nature } from "../creatures/traits.ts";
import { UNKNOWN } from "../creatures/unidentified.ts";
import { readDice } from "../dice/printed-dice.ts";
import { NO_POWER, type Power } from "../magic/power.ts";

export const ATTACK_MODES = ["striking", "missile"] as const;
export type AttackMode = (typeof ATTACK_MODES)[number];

export const UNARMED_MOVES = ["punch", "mailedFist", "grapple"] as const;
export type UnarmedMove = (typeof UNARMED_MOVES)[number];

/** A weapon as it is about to be used. */
export interface Weapon extends WeaponStats {
  name: string;
  uuid: string;
  silver: boolean;
  nature: Nature | null;
  range: Record<"short" | "medium" | "long", number | null>;
  /** Attacks per turn, not counting the wielder's extra attacks (R35). */
  attacks: number;
  /** What a hit brings with it, such as venom. */
  power: Power;
  /** True if the players don't know its magic bonus. */
  isUnidentified: boolean;
  /** Its ammunition, or the weapon itself if it is thrown. Undefined if ammunition isn't tracked. */
  supply?: { uuid: string; name: string; quantity: number; bonus: number; silver: boolean; isUnidentified?: boolean };
  move?: UnarmedMove;
}

export interface Damage {
  /** Checked by `readDice`, so it is safe to roll. */
  formula: string;
  terms: Sum;
  multiplier?: number;
  heals?: boolean;
}

const SIMILAR_SKILL = -2;

/** R30, R31, R35. */
export function unarmed(move: UnarmedMove, name: string): Weapon {
  // prettier-ignore
  return {
    name, move, uuid: "", skill: "unarmed", melee: true, missile: false, thrown: false, damage: move === "grapple" ? "" : "1",
    damageIsTotal: false, bonus: 0, attackOverride: null, effect: "", silver: false, nature: null, attacks: 2,
    range: { short: null, medium: null, long: null }, power: NO_POWER, isUnidentified: false,
  };
}

/** A weapon that is marked as neither melee nor missile counts as melee. */
export function attackModes({ melee, missile }: Pick<WeaponStats, "melee" | "missile">): [AttackMode, ...AttackMode[]] {
  if (!missile) return ["striking"];
  return melee ? ["striking", "missile"] : ["missile"];
}

export function weaponSkill(weapon: Pick<WeaponStats, "skill">, mode: AttackMode): string {
  return `${mode}.${weapon.skill}`;
}

/** R35. Fractions accumulate: half an attack gives one in every even turn, and a quarter one in every fourth. */
export function attacksInTurn({ traits }: Creature, weapon: Pick<Weapon, "attacks">, round: number): number {
  const [rate, turn] = [weapon.attacks + traits.extraAttacks, Math.max(1, round)];
  return Math.floor(rate * turn) - Math.floor(rate * (turn - 1));
}

function magicOf({ bonus, isUnidentified, supply }: Weapon, mode: AttackMode): Sum {
  return [
    ...adjustment(isUnidentified ? UNKNOWN : message("Term.magic"), bonus),
    ...(supply && mode === "missile"
      ? adjustment(supply.isUnidentified ? UNKNOWN : message("Term.item", { name: supply.name }), supply.bonus)
      : []),
  ];
}

/** R28: a magic bonus adds to the attempt. R6: a similar weapon's skill may stand in. */
export function attackCompetency(
  attacker: Creature,
  weapon: Weapon,
  mode: AttackMode,
  { ability, standIn }: { ability?: Ability; standIn?: string } = {},
): Sum {
  const own =
    weapon.attackOverride === null
      ? [
          ...competency(attacker, standIn ?? weaponSkill(weapon, mode), ability),
          ...adjustment(message("Term.similar"), standIn ? SIMILAR_SKILL : 0),
          ...magicOf(weapon, mode),
        ]
      : [{ label: message("Term.override"), value: weapon.attackOverride }];
  return [...own, ...modifiersTo(attacker, "attack")];
}

/** R29, R30. Returns undefined if the weapon does no damage, or its damage is not a dice formula. */
export function weaponDamage(attacker: Creature, weapon: Weapon, mode: AttackMode): Damage | undefined {
  const formula = readDice(weapon.damage);
  if (!formula || formula === "0") return undefined;
  const modifiers = modifiersTo(attacker, "damage");
  if (weapon.damageIsTotal) return { formula, terms: modifiers };
  // The RC and AD&D add STR to thrown weapons; B/X only to melee.
  const usesStrength = mode === "striking" || (weapon.thrown && attacker.edition !== "bx");
  const strength = usesStrength ? classicBonus(attacker, "str") : 0;
  const terms = [
    ...adjustment(abilityName("str"), strength),
    ...adjustment(message("Term.mailedFist"), weapon.move === "mailedFist" ? strength : 0),
    ...magicOf(weapon, mode),
    ...modifiers,
  ];
  return { formula, terms };
}

/** R29. A hit does at least 1. */
export function damageDealt({ rolled, terms, multiplier = 1 }: Omit<Damage, "formula"> & { rolled: number }): number {
  return Math.max(1, rolled + total(terms)) * multiplier;
}
