import { build, type CharacterSource } from "../../src/characters/build.ts";
import { newDraft, type Draft } from "../../src/characters/draft.ts";
import { withUsualChoices } from "../../src/characters/npc.ts";
import type { ClassName } from "../../src/classic/classes.ts";
import { translate } from "../../src/cli/english.ts";
import { stableId } from "../../src/model/packs.ts";
import { ABILITIES } from "../../src/rules/creatures/abilities.ts";
import type { PackContent } from "../content.ts";

interface Hero extends Pick<Draft, "name" | "alignment" | "hp" | "gold" | "points"> {
  class: ClassName;
  level?: number;
  /** STR, INT, WIS, DEX, CON, CHA. */
  scores: number[];
  notes: string;
}

// prettier-ignore
const HEROES: Hero[] = [
  { name: "Hedda Varn", class: "fighter", alignment: "Lawful", scores: [16, 9, 11, 12, 14, 10], hp: 8, gold: 130, points: 7,
    notes: "A caravan guard whose last caravan never arrived. She goes first through doors." },
  { name: "Brother Aldous", class: "cleric", alignment: "Lawful", scores: [13, 10, 16, 9, 13, 12], hp: 7, gold: 130, points: 8,
    notes: "He turns the undead and binds wounds. His first spell comes at the second level." },
  { name: "Isaura Quill", class: "magic-user", alignment: "Neutral", scores: [8, 17, 12, 14, 13, 11], hp: 5, gold: 70, points: 9,
    notes: "A copyist who kept one page too many. Her one spell can end a fight, so she saves it." },
  { name: "Wick", class: "thief", alignment: "Neutral", scores: [10, 13, 11, 17, 13, 12], hp: 5, gold: 120, points: 8,
    notes: "He finds the traps and picks the locks, and would rather be behind a foe than before one." },
  { name: "Dagna Flintlode", class: "dwarf", alignment: "Lawful", scores: [15, 10, 12, 10, 16, 8], hp: 9, gold: 130, points: 6,
    notes: "A mine surveyor, who reads stonework as others read faces." },
  { name: "Faelar Reed", class: "elf", alignment: "Neutral", scores: [13, 15, 10, 14, 10, 11], hp: 6, gold: 110, points: 6,
    notes: "Sword in one hand and spell in the other, with an eye for hidden doors." },
  { name: "Tansy Underbough", class: "halfling", alignment: "Lawful", scores: [11, 11, 10, 16, 14, 13], hp: 7, gold: 120, points: 7,
    notes: "An orchard warden, hard to see and harder to discourage." },
  { name: "Jun of the Steps", class: "mystic", alignment: "Lawful", scores: [14, 10, 14, 16, 13, 9], hp: 7, gold: 60, points: 8,
    notes: "A pilgrim from a hill cloister, who needs no armour and hardly a weapon." },
  { name: "Mother Alder", class: "druid", level: 9, alignment: "Neutral", scores: [10, 12, 17, 11, 13, 14], hp: 41, gold: 120, points: 93,
    notes: "Warden of an old wood. A druid begins at the ninth level, so she suits a strong party, or serves as a patron." },
];

function heroSource({ class: name, level = 1, scores, notes, ...given }: Hero): CharacterSource {
  const abilities = Object.fromEntries(ABILITIES.map((key, index) => [key, scores[index]]));
  const draft = { ...newDraft("rc"), ...given, classes: [{ name, level }], abilities };
  return build(withUsualChoices(draft, { translate }), { translate }, { notes }).actor;
}

/** One of each of the Rules Cyclopedia's classes, made by the builder's own code. */
export function readyMade(): (CharacterSource & { _id: string })[] {
  return HEROES.map((hero) => ({ ...heroSource(hero), _id: stableId("characters", hero.class) }));
}

export function content(): PackContent {
  return { documents: readyMade() };
}
