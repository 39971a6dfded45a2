import type { WeaponLength } from "../../rules/combat/initiative.ts";
import { keysOf } from "../../shared/lists.ts";
import type { Steps } from "../steps.ts";

export interface WeaponRow {
  damage?: string;
  /** "both" strikes and is thrown. */
  use: "melee" | "missile" | "thrown" | "both";
  /** The smaller, for a blowgun or net, which come in two sizes. */
  length: WeaponLength;
  range?: readonly [number, number, number];
}

/** One row for each weapon skill: a silver dagger is a dagger, and a bastard sword is one weapon in either grip. */
export const WEAPONS = {
  battleAxe: { damage: "1d8", use: "melee", length: "medium" },
  handAxe: { damage: "1d6", use: "both", length: "small", range: [10, 20, 30] },
  shortBow: { damage: "1d6", use: "missile", length: "medium", range: [50, 100, 150] },
  longBow: { damage: "1d6", use: "missile", length: "large", range: [70, 140, 210] },
  lightCrossbow: { damage: "1d6", use: "missile", length: "medium", range: [60, 120, 180] },
  heavyCrossbow: { damage: "2d4", use: "missile", length: "large", range: [80, 160, 240] },
  blackjack: { damage: "1d2", use: "melee", length: "small" },
  club: { damage: "1d4", use: "melee", length: "medium" },
  throwingHammer: { damage: "1d4", use: "both", length: "medium", range: [10, 20, 30] },
  warHammer: { damage: "1d6", use: "melee", length: "medium" },
  mace: { damage: "1d6", use: "melee", length: "medium" },
  staff: { damage: "1d6", use: "melee", length: "medium" },
  torch: { damage: "1d4", use: "melee", length: "small" },
  dagger: { damage: "1d4", use: "both", length: "small", range: [10, 20, 30] },
  halberd: { damage: "1d10", use: "melee", length: "large" },
  javelin: { damage: "1d6", use: "both", length: "medium", range: [30, 60, 90] },
  lance: { damage: "1d10", use: "melee", length: "large" },
  pike: { damage: "1d10", use: "melee", length: "large" },
  polearm: { damage: "1d10", use: "melee", length: "large" },
  poleaxe: { damage: "1d10", use: "melee", length: "large" },
  spear: { damage: "1d6", use: "both", length: "large", range: [20, 40, 60] },
  trident: { damage: "1d6", use: "both", length: "medium", range: [10, 20, 30] },
  hornedShield: { damage: "1d2", use: "melee", length: "small" },
  knifeShield: { damage: "1d4+1", use: "melee", length: "small" },
  swordShield: { damage: "1d4+2", use: "melee", length: "medium" },
  tuskedShield: { damage: "1d4+1", use: "melee", length: "large" },
  shortSword: { damage: "1d6", use: "melee", length: "small" },
  normalSword: { damage: "1d8", use: "melee", length: "medium" },
  bastardSword: { damage: "1d6+1", use: "melee", length: "large" },
  twoHandedSword: { damage: "1d10", use: "melee", length: "large" },
  blowgun: { use: "missile", length: "small", range: [10, 20, 30] },
  bola: { damage: "1d2", use: "thrown", length: "medium", range: [20, 40, 60] },
  cestus: { damage: "1d3", use: "melee", length: "small" },
  holyWater: { damage: "1d8", use: "thrown", length: "small", range: [10, 30, 50] },
  net: { use: "thrown", length: "medium", range: [10, 20, 30] },
  burningOil: { damage: "1d8", use: "thrown", length: "small", range: [10, 30, 50] },
  thrownRock: { damage: "1d3", use: "thrown", length: "small", range: [10, 30, 50] },
  sling: { damage: "1d4", use: "missile", length: "small", range: [40, 80, 160] },
  whip: { damage: "1d2", use: "melee", length: "medium" },
} as const satisfies Record<string, WeaponRow>;

export type WeaponKey = keyof typeof WEAPONS;

export const WEAPON_KEYS = keysOf(WEAPONS);

/** The RC's class rules, worked out weapon by weapon. A class that isn't here may use any. */
// prettier-ignore
export const RC_CLASS_WEAPONS = {
  cleric: ["blackjack", "club", "throwingHammer", "warHammer", "mace", "staff", "torch", "holyWater", "burningOil",
    "thrownRock", "sling"],
  druid: ["blackjack", "club", "staff", "torch", "holyWater", "burningOil", "thrownRock", "sling"],
  "magic-user": ["dagger"],
  thief: ["handAxe", "shortBow", "longBow", "lightCrossbow", "heavyCrossbow", "blackjack", "club", "throwingHammer",
    "warHammer", "mace", "torch", "dagger", "javelin", "lance", "spear", "trident", "hornedShield", "knifeShield",
    "swordShield", "shortSword", "normalSword", "bastardSword", "blowgun", "bola", "cestus", "holyWater", "net",
    "burningOil", "thrownRock", "sling", "whip"],
  dwarf: ["battleAxe", "handAxe", "shortBow", "lightCrossbow", "heavyCrossbow", "blackjack", "club", "throwingHammer",
    "warHammer", "mace", "staff", "torch", "dagger", "javelin", "trident", "hornedShield", "knifeShield", "swordShield",
    "shortSword", "normalSword", "cestus", "whip"],
  halfling: ["handAxe", "shortBow", "lightCrossbow", "blackjack", "torch", "dagger", "hornedShield", "knifeShield",
    "shortSword", "cestus"],
} satisfies Record<string, WeaponKey[]>;

/** Left to the referee by the RC. Carrying one shows that it was allowed. */
export const DISCRETIONARY_WEAPONS = {
  "magic-user": ["staff", "blowgun", "holyWater", "net", "burningOil", "thrownRock", "sling", "whip"],
  dwarf: ["blowgun", "bola", "holyWater", "net", "burningOil", "thrownRock", "sling"],
  halfling: ["blowgun", "holyWater", "burningOil", "thrownRock", "sling"],
} satisfies Record<string, WeaponKey[]>;

/** The RC's weapon choices by level. Demihumans need none: they know every weapon that they may use. */
// prettier-ignore
export const WEAPON_CHOICES = {
  fighter: [[1, 4], [3, 5], [6, 6], [9, 7], [11, 8], [15, 9], [19, 10], [23, 11], [27, 12], [30, 13], [33, 14], [36, 15]],
  others: [[1, 2], [3, 3], [6, 4], [9, 5], [11, 6], [15, 7], [23, 8], [30, 9], [36, 10]],
} satisfies Record<string, Steps<number>>;
