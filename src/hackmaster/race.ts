import { nameMatcher, words } from "../classic/names.ts";
import type { Original } from "../convert/index.ts";
import { keysOf } from "../shared/lists.ts";
import type { HackRace } from "./tables/peoples.ts";

type Known = HackRace | "half-dragon";

// prettier-ignore
const NAMES: Record<Known, readonly string[]> = {
  human: ["human"], dwarf: ["dwarf", "dwarven", "dwarvish", "hill dwarf", "mountain dwarf"], elf: ["elf", "elven", "elvish"],
  "high elf": ["high elf", "high elven"], "grey elf": ["grey elf", "gray elf", "grey elven", "gray elven"],
  "sylvan elf": ["sylvan elf", "sylvan elven", "wood elf", "wood elven"],
  "grunge elf": ["grunge elf", "wild elf", "wild elven", "grugach", "grel"],
  "aquatic elf": ["aquatic elf", "sea elf"], drow: ["drow", "drow elf", "dark elf", "dark elven"],
  gnome: ["gnome", "gnomish"], "gnome titan": ["gnome titan"], gnomeling: ["gnomeling"],
  "half-elf": ["half elf", "half elven"], halfling: ["halfling", "hobbit"], "half-orc": ["half orc"],
  "half-ogre": ["half ogre"], "pixie fairy": ["pixie fairy"], "half-dragon": ["half dragon"],
};

const BY_NAME = new Map(keysOf(NAMES).flatMap((race) => NAMES[race].map((name) => [words(name).join(""), race])));

/** Returns the race with this name, in either word order: "Grey Elf" or "Elf (Grey)". */
export function hackRaceNamed(name: string): Known | undefined {
  const parts = words(name);
  return BY_NAME.get(parts.join("")) ?? BY_NAME.get(parts.toReversed().join(""));
}

/** Finds a race that the text only mentions, such as gnome in "deep gnome". */
export const nearestRace = nameMatcher(NAMES);

const ELVES = "high|gr[ae]y|sylvan|wood|wild|grunge|aquatic|sea|dark|valley";
/** Patterns for the subraces that the readers reduce to their parent race. */
const KINDS: Record<string, RegExp | undefined> = {
  elf: new RegExp(
    String.raw`(?<!half[- ]?)\b(?:(?:${ELVES})[- ]el(?:f|ven)|elf,? \(?(?:${ELVES})|drow|grugach|grel)\b`,
    "i",
  ),
  dwarf: /\b(?:(?:gr[ae]y|deep|gully)[- ]dwarf|duergar)\b/i,
  gnome: /\b(?:(?:deep|tinker)[- ]gnome|gnome titan|svirfneblin)\b/i,
};
const HALF_BREED = /\bhalf[- ]?(?:dragon|ogre)\b/i;
const LABELLED = /\b(sub-?race|race|ancestry|species|(?<!armou?r )class)"?[:=] *"?([^\n;.":]{1,40})/gi;

/**
 * Returns a stat block's heading. The name is dropped unless it says "elf" or "half", since "Grel" may be just a name.
 */
function headingOf({ classic: { name }, source: { text = "", format } }: Original): string {
  if (format !== "stat-block") return "";
  const [heading = ""] = text.trim().split(/\n|\b(?:AC|hp|HD|STR|armou?r class|hit points)\b/i, 1);
  return /\b(?:elf|half)\b/i.test(name) ? heading : heading.replace(name, "");
}

/** The readers keep only the parent race, so this looks for a subrace where the source names the race or class. */
export function raceOf(original: Original): string {
  const { race = "", notes = "" } = original.classic;
  const labelled = [...`${notes}\n${original.source.text ?? ""}`.matchAll(LABELLED)].map(
    ([, label = "", value = ""]) => (/^sub/i.test(label) ? `${value.trim()} ${race}` : value),
  );
  const places = [race, ...labelled, headingOf(original)].join("\n");
  const kind = HALF_BREED.exec(places) ?? KINDS[race ? (hackRaceNamed(race) ?? "") : "elf"]?.exec(places);
  return kind?.[0].toLowerCase().replace(/[,(]/g, "") ?? race;
}
