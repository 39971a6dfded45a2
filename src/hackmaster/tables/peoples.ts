import type { TableCells } from "./table.ts";

// prettier-ignore
export const RACES = [
  "human", "dwarf", "elf", "high elf", "grey elf", "sylvan elf", "grunge elf", "aquatic elf", "drow", "gnome", "gnome titan",
  "gnomeling", "half-elf", "halfling", "half-orc", "half-ogre", "pixie fairy",
] as const;
export type HackRace = (typeof RACES)[number];

/** The names that a table may know a race by, the most particular first. */
export function familyOf(race: HackRace): HackRace[] {
  return race.endsWith(" elf") || race === "drow" ? [race, "elf"] : [race];
}

// prettier-ignore
const FIGHTERS = [
  "fighter", "barbarian", "berserker", "cavalier", "dark knight", "knight errant", "monk", "paladin", "ranger",
] as const;

/** These classes, outside the fighters' group, are listed from memory. */
// prettier-ignore
export const RECALLED_CLASSES = [
  "cleric", "druid", "magic-user", "battle mage", "blood mage", "illusionist", "thief", "assassin", "bard",
] as const;

export const CLASSES = [...FIGHTERS, ...RECALLED_CLASSES] as const;
export type HackClass = (typeof CLASSES)[number];

/** Only the differences between AD&D's and HackMaster's racial adjustments. */
export const RACE_CHANGES: TableCells = [
  ["grey elf", "dex", "-1"],
  ["grunge elf", "str", "-2"],
  ["grunge elf", "com", "-1"],
  ["drow", "com", "-2"],
];

/** The racial Comeliness modifiers of a new HackMaster character. The two sources disagree on many races. */
// prettier-ignore
export const RACE_COMELINESS: TableCells = Object.entries({
  human: 0, dwarf: -1, elf: 0, "high elf": 2, "grey elf": 2, "sylvan elf": 1, "grunge elf": -1, drow: -2, gnome: -1,
  "gnome titan": -1, gnomeling: 0, "half-elf": 1, halfling: 0, "half-orc": -3, "half-ogre": -5, "pixie fairy": 3,
}).map(([race, modifier]) => [race, String(modifier), ["human", "elf", "half-elf", "halfling"].includes(race) ? "" : "disputed"]);

export const HIT_DICE: TableCells = Object.entries({ fighter: 10, cleric: 8, "magic-user": 4, thief: 6 }).map(
  ([name, sides]) => [name, `1d${sides}`, "", "", "", "recalled"],
);
