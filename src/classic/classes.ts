import { isAdvanced } from "../rules/creatures/adnd.ts";
import { isKeyOf, keysOf } from "../shared/lists.ts";
import type { Edition } from "./actor.ts";
import { ADND1E_CLASSES, ADND2E_CLASSES, type AdndClassName } from "./adnd-classes.ts";
import type { ClassRules } from "./class-rules.ts";
import { ARMOR_CLASSES, type ArmorKey } from "./equipment.ts";
import { BX_ATTACKS, RANKS_BY_CLASS, RC_ATTACKS } from "./tables/attacks.ts";
import { BX_SAVES, RC_SAVES } from "./tables/saves.ts";
import { DISCRETIONARY_WEAPONS, RC_CLASS_WEAPONS, WEAPON_CHOICES, WEAPON_KEYS } from "./tables/weapons.ts";

const ANY_ARMOR: ArmorKey[] = [...keysOf(ARMOR_CLASSES), "shield"];

const human = { edition: "rc", topLevel: 36, weaponChoices: WEAPON_CHOICES.others } as const;
const warrior = { edition: "rc", attacks: RC_ATTACKS.fighter, weapons: WEAPON_KEYS, armor: ANY_ARMOR } as const;
const priest = { ...human, hitDie: 6, hpAfterNinth: 1, attacks: RC_ATTACKS.cleric, saves: RC_SAVES.cleric } as const;

const RC = {
  "normal-man": {
    ...warrior,
    ...human,
    topLevel: 0,
    hitDie: 4,
    hpAfterNinth: 0,
    attacks: RC_ATTACKS["normal-man"],
    saves: RC_SAVES["normal-man"],
  },
  fighter: {
    ...warrior,
    ...human,
    hitDie: 8,
    hpAfterNinth: 2,
    saves: RC_SAVES.fighter,
    weaponChoices: WEAPON_CHOICES.fighter,
  },
  cleric: { ...priest, weapons: RC_CLASS_WEAPONS.cleric, armor: ANY_ARMOR, spells: { cleric: 1 }, turnsFrom: 1 },
  "magic-user": {
    ...human,
    hitDie: 4,
    hpAfterNinth: 1,
    attacks: RC_ATTACKS["magic-user"],
    saves: RC_SAVES["magic-user"],
    weapons: RC_CLASS_WEAPONS["magic-user"],
    discretionaryWeapons: DISCRETIONARY_WEAPONS["magic-user"],
    armor: [],
    spells: { magical: 1 },
  },
  thief: {
    ...human,
    hitDie: 4,
    hpAfterNinth: 2,
    attacks: RC_ATTACKS.cleric,
    saves: RC_SAVES.thief,
    weapons: RC_CLASS_WEAPONS.thief,
    armor: ["leather"],
  },
  dwarf: {
    ...warrior,
    topLevel: 12,
    hitDie: 8,
    hpAfterNinth: 3,
    ranks: RANKS_BY_CLASS.dwarf,
    saves: RC_SAVES.dwarf,
    weapons: RC_CLASS_WEAPONS.dwarf,
    discretionaryWeapons: DISCRETIONARY_WEAPONS.dwarf,
  },
  elf: {
    ...warrior,
    topLevel: 10,
    hitDie: 6,
    hpAfterNinth: 1,
    ranks: RANKS_BY_CLASS.elf,
    saves: RC_SAVES.elf,
    spells: { magical: 1 },
  },
  halfling: {
    ...warrior,
    topLevel: 8,
    hitDie: 6,
    hpAfterNinth: 0,
    ranks: RANKS_BY_CLASS.halfling,
    saves: RC_SAVES.halfling,
    weapons: RC_CLASS_WEAPONS.halfling,
    discretionaryWeapons: DISCRETIONARY_WEAPONS.halfling,
  },
  druid: { ...priest, weapons: RC_CLASS_WEAPONS.druid, armor: ["leather", "shield"], spells: { druidic: 1 } },
  mystic: { ...warrior, ...human, topLevel: 16, hitDie: 6, hpAfterNinth: 2, saves: RC_SAVES.fighter, armor: [] },
} satisfies Record<string, ClassRules>;

export type BasicClassName = keyof typeof RC;
export type ClassName = BasicClassName | AdndClassName;

/** The classes of the RC and B/X. */
export const CLASS_NAMES = keysOf(RC);

/** B/X as its differences from the RC. It has no attack ranks. */
function bx(name: BasicClassName, attacks: keyof typeof BX_ATTACKS, saves: keyof typeof BX_SAVES): ClassRules {
  const rules: ClassRules = RC[name];
  const topLevel = Math.min(rules.topLevel, 14);
  return { ...rules, edition: "bx", topLevel, ranks: undefined, attacks: BX_ATTACKS[attacks], saves: BX_SAVES[saves] };
}

const SHORT_ENOUGH = WEAPON_KEYS.filter((key) => key !== "longBow" && key !== "twoHandedSword");

const BX: Record<BasicClassName, ClassRules> = {
  "normal-man": bx("normal-man", "normal-man", "normal-man"),
  fighter: bx("fighter", "fighter", "fighter"),
  cleric: {
    ...bx("cleric", "cleric", "cleric"),
    weapons: ["club", "mace", "sling", "staff", "warHammer"],
    discretionaryWeapons: RC_CLASS_WEAPONS.cleric,
  },
  "magic-user": bx("magic-user", "magic-user", "magic-user"),
  thief: { ...bx("thief", "cleric", "thief"), weapons: WEAPON_KEYS },
  dwarf: { ...bx("dwarf", "fighter", "dwarf"), weapons: SHORT_ENOUGH },
  elf: { ...bx("elf", "fighter", "elf"), hpAfterNinth: 2 },
  halfling: { ...bx("halfling", "fighter", "halfling"), weapons: SHORT_ENOUGH },
  // The clones' druids advance as clerics, and may use a dagger or a spear.
  druid: { ...bx("druid", "cleric", "cleric"), discretionaryWeapons: ["dagger", "spear"] },
  mystic: RC.mystic,
};

const AS_BASIC = {
  paladin: "fighter",
  ranger: "fighter",
  cavalier: "fighter",
  barbarian: "fighter",
  illusionist: "magic-user",
  assassin: "thief",
  bard: "thief",
  monk: "mystic",
} as const;
const AS_ADVANCED = { dwarf: "fighter", elf: "fighter", halfling: "fighter", mystic: "monk" } as const;

/** R8. The class itself where the RC has it, else its nearest there. */
export function basicClass(name: ClassName): BasicClassName {
  return isKeyOf(AS_BASIC, name) ? AS_BASIC[name] : name;
}

function advancedClass(name: ClassName): AdndClassName {
  return isKeyOf(AS_ADVANCED, name) ? AS_ADVANCED[name] : name;
}

export function classInEdition(edition: Edition, name: ClassName): ClassName {
  return isAdvanced(edition) ? advancedClass(name) : basicClass(name);
}

export function classNames(edition: Edition): ClassName[] {
  return isAdvanced(edition) ? keysOf(ADND1E_CLASSES) : CLASS_NAMES;
}

export function classRules(edition: Edition, name: ClassName): ClassRules {
  if (isAdvanced(edition)) return (edition === "adnd1e" ? ADND1E_CLASSES : ADND2E_CLASSES)[advancedClass(name)];
  return (edition === "rc" ? RC : BX)[basicClass(name)];
}
