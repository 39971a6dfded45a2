import { isAdvanced } from "../rules/creatures/adnd.ts";
import { keysOf } from "../shared/lists.ts";
import type { Chance, ClassicActor, ClassicFunction, Edition } from "./actor.ts";
import { BARD_EARLIER_LEVEL } from "./adnd-classes.ts";
import type { ClassName } from "./classes.ts";
import type { Race } from "./races.ts";
import { atLevel } from "./steps.ts";
import { ADND_THIEF, THIEF_BY_RACE } from "./tables/adnd-chances.ts";
import { MONK_LEVELS, MYSTIC_LEVELS, type MysticRow } from "./tables/mystic.ts";
import { BX_THIEF, BX_THIEF_HEARING_IN_6, RC_THIEF, type PercentTable } from "./tables/thief.ts";

type Chances = ClassicActor["chances"];

const TWO_IN_SIX: Chance = { upTo: 2, die: 6 };
const READS_LANGUAGES_FROM = 4;

function percent(upTo: number): Chance {
  return { upTo, die: 100 };
}

function percentagesAt(table: PercentTable, level: number): Chances {
  const chances: Chances = {};
  for (const name of keysOf(table)) chances[name] = percent(atLevel(table[name] ?? [], level));
  return chances;
}

function thiefChances(edition: Edition, level: number): Chances {
  return {
    ...percentagesAt(edition === "rc" ? RC_THIEF : BX_THIEF, level),
    ...(edition === "bx" && { hearNoise: { upTo: atLevel(BX_THIEF_HEARING_IN_6, level), die: 6 } }),
    ...(level >= READS_LANGUAGES_FROM && { readLanguages: percent(80) }),
  };
}

function adndThiefChances(level: number, race: Race = "human", only = keysOf(ADND_THIEF)): Chances {
  const adjustments: Partial<Record<ClassicFunction, number>> = race === "human" ? {} : THIEF_BY_RACE[race];
  const chances: Chances = {};
  for (const name of only) {
    const base = atLevel(ADND_THIEF[name], level);
    if (level > 0 && base > 0) chances[name] = percent(base + (adjustments[name] ?? 0));
  }
  return chances;
}

/** All from the first edition's tables. */
function adndChances(edition: Edition, name: ClassName, level: number, race?: Race): Chances {
  switch (name) {
    case "thief":
      return adndThiefChances(level, race);
    case "assassin":
      return adndThiefChances(level - 2, race);
    case "monk":
      return adndThiefChances(level, race, [
        "openLocks",
        "findTraps",
        "moveSilently",
        "hideInShadows",
        "hearNoise",
        "climbWalls",
      ]);
    case "bard":
      return edition === "adnd1e"
        ? adndThiefChances(BARD_EARLIER_LEVEL, race)
        : adndThiefChances(level, race, ["pickPockets", "hearNoise", "climbWalls", "readLanguages"]);
    case "barbarian":
      return {
        ...adndThiefChances(level, race, ["climbWalls"]),
        ...adndThiefChances(level + 3, race, ["hideInShadows"]),
      };
    case "ranger":
      return { tracking: percent(90), ...(edition === "adnd1e" && { surprise: { upTo: 3, die: 6 } }) };
    default:
      return {};
  }
}

/** What a class can do on a die roll, beyond the 1 in 6 that everybody has. */
export function classChances(edition: Edition, name: ClassName, level: number, race?: Race): Chances {
  if (isAdvanced(edition)) return adndChances(edition, name, level, race);
  switch (name) {
    case "thief":
      return thiefChances(edition, level);
    case "mystic": {
      const { findTraps, removeTraps, climbWalls, moveSilently, hideInShadows } = RC_THIEF;
      return percentagesAt({ findTraps, removeTraps, climbWalls, moveSilently, hideInShadows }, level);
    }
    case "dwarf":
      return { stonework: TWO_IN_SIX, roomTraps: TWO_IN_SIX, hearNoise: TWO_IN_SIX };
    case "elf":
      return { secretDoors: TWO_IN_SIX, hearNoise: TWO_IN_SIX };
    case "halfling":
      return { hideWoodland: percent(90), hideIndoors: TWO_IN_SIX, hearNoise: TWO_IN_SIX };
    default:
      return {};
  }
}

/** What a class can do without a roll, with the level at which it starts. */
const FEATURES = {
  thief: { backstab: 1, scrollUse: 10 },
  dwarf: { infravision: 1 },
  elf: { infravision: 1, ghoulImmunity: 1 },
  halfling: { smallTarget: 1, keenAim: 1 },
  mystic: {
    awareness: 2,
    healSelf: 4,
    speakWithAnimals: 6,
    resistance: 8,
    speakWithAnyone: 10,
    mindBlock: 12,
    blankout: 14,
    gentleTouch: 16,
  },
} satisfies Partial<Record<ClassName, Record<string, number>>>;

const ADND_FEATURES = {
  thief: { adndBackstab: 1, adndScrollUse: 10 },
  assassin: { adndBackstab: 1, assassination: 1 },
  paladin: { paladinSaves: 1, layOnHands: 1, detectEvil: 1 },
  ranger: { tracker: 1 },
  druid: { druidSaves: 1, shapeChange: 7 },
  barbarian: { barbarianSaves: 1, wildHiding: 1 },
  monk: { speakWithAnimals: 3 },
} satisfies Partial<Record<ClassName, Record<string, number>>>;

type FeatureIn<Table> = { [Name in keyof Table]: keyof Table[Name] }[keyof Table];
export type ClassFeature = FeatureIn<typeof FEATURES> | FeatureIn<typeof ADND_FEATURES>;

export function classFeatures(edition: Edition, name: ClassName, level: number): ClassFeature[] {
  const all: Partial<Record<ClassName, Partial<Record<ClassFeature, number>>>> = isAdvanced(edition)
    ? ADND_FEATURES
    : FEATURES;
  const features = all[name] ?? {};
  return keysOf(features).filter((feature) => level >= (features[feature] ?? Infinity));
}

/** The RC's levels for a second, third and fourth attack. A mystic's are in its own table, and only for its hands. */
const EXTRA_ATTACKS_AT: Partial<Record<ClassName, readonly number[]>> = {
  fighter: [12, 24, 36],
  dwarf: [12, 20],
  elf: [11, 18],
  halfling: [11, 18],
};

/** The first edition's levels for each half attack more: 3/2, 2, 5/2. */
const HALF_ATTACKS_AT: Partial<Record<ClassName, readonly number[]>> = {
  fighter: [7, 13],
  paladin: [7, 13],
  ranger: [8, 15],
  cavalier: [6, 11, 16],
  barbarian: [6, 11],
};

/** R38. The damage multiplier, which grows in AD&D. */
export function backstabMultiplier(edition: Edition, level: number): number {
  return isAdvanced(edition) ? Math.min(5, 1 + Math.ceil(Math.max(1, level) / 4)) : 2;
}

/** The AC, movement and hands of a class that fights unarmed. */
export function martialArts(name: ClassName, level: number): MysticRow | undefined {
  if (name === "monk") return atLevel(MONK_LEVELS, level);
  return name === "mystic" ? atLevel(MYSTIC_LEVELS, level) : undefined;
}

/** R35. Returns a class's extra attacks per round. B/X has none. */
export function extraAttacks(edition: Edition, name: ClassName, level: number): number {
  if (isAdvanced(edition)) {
    // The second edition's warriors all advance alike.
    const levels = HALF_ATTACKS_AT[edition === "adnd2e" && name === "ranger" ? "fighter" : name] ?? [];
    return levels.filter((from) => level >= from).length / 2;
  }
  return edition === "rc" ? (EXTRA_ATTACKS_AT[name] ?? []).filter((from) => level >= from).length : 0;
}
