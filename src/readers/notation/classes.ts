import type { ClassLevel } from "../../classic/actor.ts";
import { memoize } from "../../shared/memoize.ts";

export const NORMAL_MAN: ClassLevel = { name: "normal-man", level: 0 };

/** Each class as patterns: its names in full, then its abbreviations. */
const CLASSES: Record<string, readonly [names: string, abbreviations: string]> = {
  cleric: ["clerics?", "C|Cl|Clr|Cle|Pr"],
  druid: ["druids?|druidess", "Dr|Drd|Dru"],
  dwarf: ["dwarf|dwarves|dwarfs", "D|Dw|Dwf"],
  elf: ["elf|elves", "E|El"],
  fighter: [String.raw`fighters?|fighting[-\s]m[ae]n`, "F|Ftr|Fi|Fgt"],
  halfling: ["halflings?|hobbits?", "H|Ha|Hf|Hlf"],
  "magic-user": [String.raw`magic[-\s]{0,2}users?|mages?|wizards?`, "MU|M-U|M|Mu|Wiz"],
  mystic: ["mystics?", "My|Mys"],
  thief: ["thief|thieves", "T|Th|Thf"],
  assassin: ["assassins?", "Asn|Assn"],
  barbarian: ["barbarians?", "Bar"],
  bard: ["bards?", "Brd"],
  cavalier: ["cavaliers?", "Cav"],
  illusionist: ["illusionists?", "Ill|Illus"],
  monk: ["monks?", "Mnk"],
  paladin: ["paladins?", "P|Pal"],
  ranger: ["rangers?", "R|Rgr|Rng|Ran"],
};

const entries = Object.entries(CLASSES);
const MATCHERS = entries.map(([name, spellings]) => [name, new RegExp(`^(?:${spellings.join("|")})$`, "i")] as const);

export const CLASS_NAME = entries.map(([, [names]]) => names).join("|");
export const CLASS_ABBREVIATION = entries.map(([, [, abbreviations]]) => abbreviations).join("|");

/** The class that a whole name or abbreviation means. */
export const classCalled = memoize((text) => MATCHERS.find(([, spelling]) => spelling.test(text))?.[0]);

export function isDemihuman(name: string): name is "dwarf" | "elf" | "halfling" {
  return name === "dwarf" || name === "elf" || name === "halfling";
}
