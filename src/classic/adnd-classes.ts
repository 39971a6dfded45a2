import { keysOf } from "../shared/lists.ts";
import type { ClassRules } from "./class-rules.ts";
import type { ArmorKey } from "./equipment.ts";
import { stepAt, type Steps } from "./steps.ts";
import { ADND1E_ATTACKS, ADND2E_PROGRESS, ADND_SAVES, type ClassGroup } from "./tables/adnd-combat.ts";
import { ADND_ARMOR_CLASSES, ADND_WEAPON_KEYS, ADND_WEAPONS, type AnyWeaponKey } from "./tables/adnd-equipment.ts";
import type { AttackRow } from "./tables/attacks.ts";
import { WEAPON_CHOICES } from "./tables/weapons.ts";

/** The least that a first-edition bard has reached as a fighter, and as a thief. */
export const BARD_EARLIER_LEVEL = 5;

const LAST_2E_LEVEL = 30;
const ANY_ARMOR: ArmorKey[] = [...keysOf(ADND_ARMOR_CLASSES), "shield"];
const ANY_WEAPON = { weapons: ADND_WEAPON_KEYS, discretionaryWeapons: keysOf(ADND_WEAPONS) };
const SWORDS: AnyWeaponKey[] = ["shortSword", "normalSword"];

function group(
  name: ClassGroup,
  hitDie: number,
  lastHitDie: number,
  hpAfterNinth: number,
): Omit<ClassRules, "weapons" | "armor"> {
  // prettier-ignore
  return {
    edition: "adnd1e", topLevel: Infinity, hitDie, lastHitDie, hpAfterNinth, attacks: ADND1E_ATTACKS[name],
    saves: ADND_SAVES[name], weaponChoices: name === "fighter" ? WEAPON_CHOICES.fighter : WEAPON_CHOICES.others,
    discretionaryWeapons: ["torch", "holyWater", "burningOil", "thrownRock"],
  };
}

const fighter: ClassRules = { ...group("fighter", 10, 9, 3), ...ANY_WEAPON, armor: ANY_ARMOR };
const magicUser: ClassRules = {
  ...group("magic-user", 4, 11, 1),
  weapons: ["dagger", "dart", "staff"],
  armor: [],
  spells: { magical: 1 },
};

export const ADND1E_CLASSES = {
  "normal-man": { ...fighter, topLevel: 0, hitDie: 6, weaponChoices: WEAPON_CHOICES.others },
  fighter,
  cleric: {
    ...group("cleric", 8, 9, 2),
    weapons: ["club", "flail", "warHammer", "mace", "staff"],
    armor: ANY_ARMOR,
    spells: { cleric: 1 },
    turnsFrom: 1,
  },
  "magic-user": magicUser,
  thief: { ...group("thief", 6, 10, 2), weapons: ["club", "dagger", "dart", "sling", ...SWORDS], armor: ["leather"] },
  paladin: { ...fighter, spells: { cleric: 9 }, turnsFrom: 3 },
  ranger: {
    ...fighter,
    hitDie: 8,
    lastHitDie: 10,
    extraHitDice: 1,
    hpAfterNinth: 2,
    spells: { druidic: 8, magical: 9 },
  },
  cavalier: {
    ...fighter,
    lastHitDie: 10,
    armor: ANY_ARMOR.filter((type) => !["leather", "studded", "padded"].includes(type)),
  },
  barbarian: { ...fighter, hitDie: 12, lastHitDie: 8, hpAfterNinth: 4 },
  druid: {
    ...group("cleric", 8, 14, 0),
    topLevel: 14,
    weapons: ["club", "dagger", "dart", "warHammer", "scimitar", "sling", "spear", "staff"],
    armor: ["leather", "shield"],
    spells: { druidic: 1 },
  },
  illusionist: { ...magicUser, lastHitDie: 10 },
  assassin: { ...group("thief", 6, 15, 0), ...ANY_WEAPON, topLevel: 15, armor: ["leather", "shield"] },
  monk: {
    ...group("cleric", 4, 17, 0),
    topLevel: 17,
    extraHitDice: 1,
    saves: ADND_SAVES.thief,
    weapons: [
      "club",
      "lightCrossbow",
      "heavyCrossbow",
      "dagger",
      "handAxe",
      "javelin",
      "polearm",
      "halberd",
      "pike",
      "spear",
      "staff",
    ],
    armor: [],
  },
  bard: {
    ...group("cleric", 6, 11, 1),
    topLevel: 23,
    extraHitDice: BARD_EARLIER_LEVEL - 1,
    // A first-edition bard keeps the attacks of its earlier fighter level, and never improves them.
    attacks: [[1, stepAt(ADND1E_ATTACKS.fighter, BARD_EARLIER_LEVEL)]],
    weapons: ["club", "dagger", "dart", "javelin", "sling", "scimitar", "spear", "staff", "bastardSword", ...SWORDS],
    armor: ["leather", "chain"],
    spells: { druidic: 1 },
  },
} satisfies Record<string, ClassRules>;

export type AdndClassName = keyof typeof ADND1E_CLASSES;

function secondEditionAttacks(name: ClassGroup): Steps<AttackRow> {
  const [points, levels] = ADND2E_PROGRESS[name];
  return Array.from({ length: LAST_2E_LEVEL }, (_, gained) => {
    const thac0 = 20 - points * Math.floor(gained / levels);
    return [gained + 1, [thac0, thac0 - 9]];
  });
}

/** R8. The second edition's own attacks and saves; the rest is the first's. */
function second(name: AdndClassName, like: ClassGroup): ClassRules {
  const tables = { attacks: secondEditionAttacks(like), saves: ADND_SAVES[like] };
  return { ...ADND1E_CLASSES[name], ...tables, edition: "adnd2e", topLevel: name === "normal-man" ? 0 : LAST_2E_LEVEL };
}

export const ADND2E_CLASSES: Record<AdndClassName, ClassRules> = {
  ...ADND1E_CLASSES,
  "normal-man": second("normal-man", "fighter"),
  fighter: second("fighter", "fighter"),
  paladin: second("paladin", "fighter"),
  ranger: { ...second("fighter", "fighter"), spells: { druidic: 8 } },
  cleric: second("cleric", "cleric"),
  druid: second("druid", "cleric"),
  "magic-user": second("magic-user", "magic-user"),
  illusionist: second("magic-user", "magic-user"),
  thief: second("thief", "thief"),
  // A second-edition bard is a rogue from level 1, and learns a mage's spells.
  bard: {
    ...second("thief", "thief"),
    ...ANY_WEAPON,
    armor: ["leather", "padded", "studded", "ring", "scale", "chain"],
    spells: { magical: 2 },
  },
};
