import type { Ability } from "../../rules/creatures/abilities.ts";
import type { Edition } from "../actor.ts";
import type { BasicClassName, ClassName } from "../classes.ts";
import type { Race } from "../races.ts";

// What the editions ask of a new character. The builder remarks on these, and enforces none.

export type Scores = Partial<Record<Ability, number>>;

export const PRIME_REQUISITES: Record<BasicClassName, Ability> = {
  "normal-man": "con", fighter: "str", cleric: "wis", "magic-user": "int", thief: "dex",
  dwarf: "str", elf: "int", halfling: "dex", druid: "wis", mystic: "dex",
}; // prettier-ignore

const BASIC = { dwarf: { con: 9 }, elf: { int: 9 }, halfling: { dex: 9, con: 9 }, mystic: { wis: 13, dex: 13 } };

// prettier-ignore
const FIRST = {
  fighter: { str: 9, con: 7 }, cleric: { wis: 9 }, "magic-user": { int: 9, dex: 6 }, thief: { dex: 9 },
  paladin: { str: 12, int: 9, wis: 13, con: 9, cha: 17 }, ranger: { str: 13, int: 13, wis: 14, con: 14 },
  druid: { wis: 12, cha: 15 }, illusionist: { int: 15, dex: 16 }, assassin: { str: 12, int: 11, dex: 12 },
  monk: { str: 15, wis: 15, dex: 15, con: 11 }, bard: { str: 15, int: 12, wis: 15, dex: 15, con: 10, cha: 15 },
  cavalier: { str: 15, int: 10, wis: 10, dex: 15, con: 15 }, barbarian: { str: 15, dex: 14, con: 15 },
};

// prettier-ignore
export const LEAST_SCORES: Record<Edition, Partial<Record<ClassName, Scores>>> = {
  rc: BASIC,
  bx: BASIC,
  adnd1e: FIRST,
  adnd2e: {
    ...FIRST,
    fighter: { str: 9 }, "magic-user": { int: 9 }, paladin: { str: 12, wis: 13, con: 9, cha: 17 },
    ranger: { str: 13, wis: 14, dex: 13, con: 14 }, illusionist: { int: 9, dex: 16 }, bard: { int: 13, dex: 12, cha: 15 },
  },
};

type ByRace<Value> = Record<"adnd1e" | "adnd2e", Partial<Record<Race, Value>>>;

/** The classes that the players' handbooks open to each race. A human may be any. */
export const RACE_CLASSES: ByRace<readonly ClassName[]> = {
  adnd1e: {
    dwarf: ["fighter", "thief", "assassin"],
    elf: ["fighter", "magic-user", "thief", "assassin"],
    gnome: ["fighter", "illusionist", "thief", "assassin"],
    "half-elf": ["cleric", "druid", "fighter", "ranger", "magic-user", "thief", "assassin", "bard"],
    halfling: ["fighter", "thief"],
    "half-orc": ["cleric", "fighter", "thief", "assassin"],
  },
  adnd2e: {
    dwarf: ["cleric", "fighter", "thief"],
    elf: ["cleric", "fighter", "ranger", "magic-user", "thief"],
    gnome: ["cleric", "fighter", "illusionist", "thief"],
    "half-elf": ["cleric", "druid", "fighter", "ranger", "magic-user", "thief", "bard"],
    halfling: ["cleric", "fighter", "thief"],
    "half-orc": ["cleric", "fighter", "thief"],
  },
};

const RACIAL = {
  dwarf: { con: 1, cha: -1 },
  elf: { dex: 1, con: -1 },
  halfling: { str: -1, dex: 1 },
  "half-orc": { str: 1, con: 1, cha: -2 },
};

export const RACE_ADJUSTMENTS: ByRace<Scores> = { adnd1e: RACIAL, adnd2e: { ...RACIAL, gnome: { int: 1, wis: -1 } } };

/** Feet a round, where that is not the usual 40. */
export const RACE_MOVES: ByRace<number> = {
  adnd1e: { dwarf: 30, gnome: 30, halfling: 30 },
  adnd2e: { dwarf: 20, gnome: 20, halfling: 20 },
};

export const BASIC_GOLD = "3d6*10";

/** By the nearest Basic class, where AD&D differs from it. */
export const ADND_GOLD: Partial<Record<BasicClassName, string>> = {
  fighter: "5d4*10",
  "magic-user": "2d4*10",
  thief: "2d6*10",
  mystic: "5d4",
};
