import type { Edition, Saves } from "./actor.ts";
import type { ArmorKey } from "./equipment.ts";
import type { SpellList } from "./items.ts";
import type { Steps } from "./steps.ts";
import type { AnyWeaponKey } from "./tables/adnd-equipment.ts";
import type { AttackRank, AttackRow } from "./tables/attacks.ts";

export interface ClassRules {
  /** Whose tables these are. B/X has no mystic, so it borrows the RC's; 2e borrows four classes from 1e. */
  edition: Edition;
  topLevel: number;
  hitDie: number;
  /** For each level past the last hit die. */
  hpAfterNinth: number;
  /** The last level that gives a hit die, if it is not the ninth. */
  lastHitDie?: number;
  /** Dice beyond one a level: a ranger starts with two. */
  extraHitDice?: number;
  attacks: Steps<AttackRow>;
  /** A demihuman's attack ranks, by experience points. */
  ranks?: Steps<AttackRank>;
  saves: Steps<Saves>;
  weapons: readonly AnyWeaponKey[];
  discretionaryWeapons?: readonly AnyWeaponKey[];
  weaponChoices?: Steps<number>;
  armor: readonly ArmorKey[];
  /** The level at which it starts to cast from each list, as a caster of the first level (R12). */
  spells?: Partial<Record<SpellList, number>>;
  /** The level at which it starts to turn undead. */
  turnsFrom?: number;
}
