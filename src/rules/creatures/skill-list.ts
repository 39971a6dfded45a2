import type { Ability } from "./abilities.ts";

export const BUNDLES = [
  "arms",
  "awareness",
  "clandestine",
  "commerce",
  "diplomacy",
  "entertainment",
  "knowledge",
  "movement",
  "nature",
  "saves",
  "spells",
] as const;
export type Bundle = (typeof BUNDLES)[number];

export interface SkillRules {
  bundle: Bundle;
  /** The suggested abilities. The first is the default (R6). */
  abilities: readonly [Ability, ...Ability[]];
}

const skill = (bundle: Bundle, ...abilities: SkillRules["abilities"]): SkillRules => ({ bundle, abilities });

export const SKILLS = {
  deciphering: skill("awareness", "int"),
  directionSense: skill("awareness", "int"),
  discerning: skill("awareness", "int", "wis"),
  noticing: skill("awareness", "wis"),
  tracking: skill("awareness", "wis"),
  disguise: skill("clandestine", "wis"),
  enteringEscaping: skill("clandestine", "dex"),
  sabotage: skill("clandestine", "int", "dex"),
  sneaking: skill("clandestine", "dex"),
  stealing: skill("clandestine", "int", "dex"),
  architecture: skill("commerce", "int"),
  commerce: skill("commerce", "int", "wis"),
  construction: skill("commerce", "int", "dex"),
  manufacturing: skill("commerce", "int", "dex"),
  tinkering: skill("commerce", "int", "dex"),
  bluffing: skill("diplomacy", "cha"),
  leadership: skill("diplomacy", "cha"),
  manners: skill("diplomacy", "cha"),
  negotiation: skill("diplomacy", "cha"),
  carousing: skill("entertainment", "con", "cha"),
  legerdemain: skill("entertainment", "dex"),
  juggling: skill("entertainment", "dex", "cha"),
  alchemy: skill("knowledge", "int"),
  geography: skill("knowledge", "int"),
  history: skill("knowledge", "int"),
  lawsCustoms: skill("knowledge", "wis"),
  legendsLore: skill("knowledge", "int"),
  medicine: skill("knowledge", "wis"),
  acrobatics: skill("movement", "dex"),
  athletics: skill("movement", "str", "dex", "con"),
  climbing: skill("movement", "dex"),
  riding: skill("movement", "dex"),
  seamanship: skill("movement", "wis"),
  animals: skill("nature", "wis"),
  plants: skill("nature", "int"),
  saveDeath: skill("saves", "con"),
  saveWands: skill("saves", "dex", "wis"),
  saveParalysis: skill("saves", "con"),
  saveBreath: skill("saves", "dex"),
  saveSpells: skill("saves", "dex", "wis"),
  spellsCleric: skill("spells", "wis"),
  spellsDruidic: skill("spells", "wis"),
  spellsMagical: skill("spells", "int"),
  turningUndead: skill("spells", "wis"),
};
export type ListedSkill = keyof typeof SKILLS;

/** Skill families. Each member is a separate skill, keyed `family.member`. */
export const FAMILIES = {
  striking: skill("arms", "str"),
  missile: skill("arms", "dex"),
  armor: skill("arms", "dex"),
  art: skill("entertainment", "cha"),
  gambling: skill("entertainment", "int", "wis"),
  surviving: skill("nature", "wis"),
};

/** Families outside the fifty listed skills: a special skill (R15), and users' custom skills. */
export const OTHER_FAMILIES = {
  halflingHiding: skill("clandestine", "dex"),
  custom: skill("knowledge", "int"),
};
export type Family = keyof typeof FAMILIES | keyof typeof OTHER_FAMILIES;

/** In the order of D&D's columns. */
export const SAVE_SKILLS = ["saveDeath", "saveWands", "saveParalysis", "saveBreath", "saveSpells"] as const;

export const SPELL_SKILLS = { cleric: "spellsCleric", druidic: "spellsDruidic", magical: "spellsMagical" } as const;

/** The members whose names are translated. Any other member carries its own label. */
// prettier-ignore
export const NAMED_MEMBERS = [
  "unarmed", "attack", "battleAxe", "handAxe", "shortBow", "longBow", "lightCrossbow", "heavyCrossbow", "blackjack",
  "club", "throwingHammer", "warHammer", "mace", "staff", "torch", "dagger", "halberd", "javelin", "lance", "pike",
  "polearm", "poleaxe", "spear", "trident", "hornedShield", "knifeShield", "swordShield", "tuskedShield", "shortSword",
  "normalSword", "bastardSword", "twoHandedSword", "blowgun", "bola", "cestus", "holyWater", "net", "burningOil",
  "thrownRock", "sling", "whip", "leather", "scale", "chain", "banded", "plate", "suit", "shield", "woodland", "indoors", "dice",
  "dart", "flail", "morningStar", "pick", "scimitar", "padded", "studded", "ring", "splint", "fieldPlate", "fullPlate",
] as const;
