import { keysOf } from "../../shared/lists.ts";
import { WEAPONS, type WeaponKey, type WeaponRow } from "./weapons.ts";

/** Those that the RC lacks. */
export const ADND_OWN_WEAPONS = {
  dart: { damage: "1d3", use: "thrown", length: "small", range: [15, 30, 45] },
  flail: { damage: "1d6+1", use: "melee", length: "medium" },
  morningStar: { damage: "2d4", use: "melee", length: "medium" },
  pick: { damage: "1d6+1", use: "melee", length: "medium" },
  scimitar: { damage: "1d8", use: "melee", length: "medium" },
} as const satisfies Record<string, WeaponRow>;

export type AnyWeaponKey = WeaponKey | keyof typeof ADND_OWN_WEAPONS;

/** Damage is against a man-sized foe. A long sword uses the normal sword's skill. */
export const ADND_WEAPONS: Record<AnyWeaponKey, WeaponRow> = {
  ...WEAPONS,
  ...ADND_OWN_WEAPONS,
  lightCrossbow: { ...WEAPONS.lightCrossbow, damage: "1d4" },
  heavyCrossbow: { ...WEAPONS.heavyCrossbow, damage: "1d4+1" },
  club: { ...WEAPONS.club, damage: "1d6" },
  warHammer: { ...WEAPONS.throwingHammer, damage: "1d4+1" },
  throwingHammer: { ...WEAPONS.throwingHammer, damage: "1d4+1" },
  mace: { ...WEAPONS.mace, damage: "1d6+1" },
  javelin: { ...WEAPONS.javelin, range: [20, 40, 60] },
  lance: { ...WEAPONS.lance, damage: "1d6+1" },
  pike: { ...WEAPONS.pike, damage: "1d6" },
  polearm: { ...WEAPONS.polearm, damage: "1d6" },
  spear: { ...WEAPONS.spear, range: [10, 20, 30] },
  trident: { ...WEAPONS.trident, damage: "1d6+1" },
  bastardSword: { ...WEAPONS.bastardSword, damage: "2d4" },
  burningOil: { ...WEAPONS.burningOil, damage: "2d6" },
  sling: { ...WEAPONS.sling, damage: "1d4+1", range: [50, 100, 200] },
};

// prettier-ignore
const RC_ONLY = ["blackjack", "throwingHammer", "poleaxe", "hornedShield", "knifeShield", "swordShield", "tuskedShield",
  "blowgun", "bola", "cestus", "net", "thrownRock"];

/** What a class that may use any weapon is given a skill in. */
export const ADND_WEAPON_KEYS = keysOf(ADND_WEAPONS).filter((key) => !RC_ONLY.includes(key));

/** Kinds that share a skill with others, but not their damage. */
export const ADND_VARIANTS: Partial<Record<AnyWeaponKey, readonly (readonly [name: RegExp, damage: string])[]>> = {
  normalSword: [[/broad/i, "2d4"]],
  mace: [
    [/horse/i, "1d6"],
    [/light/i, "1d4+1"],
  ],
  warHammer: [[/heavy/i, "1d6+1"]],
  flail: [[/horse|light/i, "1d4+1"]],
  pick: [[/horse|light/i, "1d4+1"]],
  lance: [
    [/light/i, "1d6"],
    [/heavy/i, "2d4+1"],
  ],
  polearm: [
    [/bardiche|guisarme|lucern|ranseur|voulge/i, "2d4"],
    [/corbin|fork/i, "1d8"],
    [/spetum|^pole ?arm$/i, "1d6+1"],
  ],
};

/** By descending AC. */
export const ADND_ARMOR_CLASSES = {
  leather: 8,
  padded: 8,
  studded: 7,
  ring: 7,
  scale: 6,
  chain: 5,
  banded: 4,
  splint: 4,
  plate: 3,
  fieldPlate: 2,
  fullPlate: 1,
} as const;
