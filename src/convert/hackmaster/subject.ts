import type { ClassicActor, ClassLevel, Edition } from "../../classic/actor.ts";
import { plusInName } from "../../classic/equipment.ts";
import type { ClassicItem, SpellList } from "../../classic/items.ts";
import { nameMatcher } from "../../classic/names.ts";
import type { Ability } from "../../rules/abilities.ts";
import type { Original } from "../simgens/index.ts";
import type { HackRace } from "./tables/peoples.ts";

/** The old character, as far as the conversion needs it. It is stored with a conversion that is under way. */
export interface Subject {
  name: string;
  edition: Edition;
  /** As the source has it; blank where it has none. */
  race: string;
  classes: ClassLevel[];
  isDualClassed?: boolean;
  abilities: Partial<Record<Ability | "com", number>>;
  exceptionalStrength?: number;
  hp?: number;
  xp?: number;
  gear: { name: string; quantity: number; isMagic: boolean }[];
  spells: { name: string; list?: SpellList; level?: number }[];
  /** Its skills, proficiencies and other abilities, by name. */
  features: string[];
}

// prettier-ignore
export const hackRaceNamed = nameMatcher<HackRace | "half-dragon">({
  human: ["human", "man"], dwarf: ["dwarf", "dwarven", "dwarvish"], elf: ["elf", "elven", "elvish"],
  "high elf": ["high elf", "high elven", "elf high"],
  "grey elf": ["grey elf", "gray elf", "grey elven", "gray elven", "elf grey", "elf gray"],
  "sylvan elf": ["sylvan elf", "wood elf", "wood elven", "elf wood", "elf sylvan"],
  "grunge elf": ["grunge elf", "wild elf", "wild elven", "elf wild", "grugach", "grel"],
  "aquatic elf": ["aquatic elf", "sea elf"], drow: ["drow", "dark elf", "elf dark"],
  gnome: ["gnome", "gnomish"], "gnome titan": ["gnome titan"], gnomeling: ["gnomeling"],
  "half-elf": ["half elf", "half elven"], halfling: ["halfling", "hobbit"], "half-orc": ["half orc"],
  "half-ogre": ["half ogre"], "pixie fairy": ["pixie fairy"], "half-dragon": ["half dragon"],
});

const KIND_OF_ELF =
  /(?<!half[- ]?)\b(?:(?:high|gr[ae]y|sylvan|wood|wild|grunge|aquatic|sea|dark)[- ]el(?:f|ven)|elf,? \(?(?:high|gr[ae]y|sylvan|wood|wild|dark)|drow|grugach|grel)\b/i;
const OTHER_RACE = /\bhalf[- ]?(?:dragon|ogre)\b/i;
const COMELINESS = /\b(?:comeliness|com|cms|cml)\b[:.= ]{0,3}(\d{1,2})(?![\d'%-])/i;

/** The readers keep only the race's family, so its kind is looked for where the source names the race or class. */
function raceOf({ classic: { race = "", notes = "" }, source: { text = "" } }: Original): string {
  const heading = text.split(/\b(?:AC|hp|HD|STR|armou?r class|hit points)\b/i, 1)[0] ?? "";
  const labelled = `${notes}\n${text}`.match(/\b(?:race|ancestry|species|class)\b[^\n;.]{0,60}/gi) ?? [];
  const words = [race, ...labelled, heading].join("\n");
  const isElf = race === "" || hackRaceNamed(race) === "elf";
  return (
    (OTHER_RACE.exec(words) ?? (isElf ? KIND_OF_ELF.exec(words) : null))?.[0].toLowerCase().replace(/[,(]/g, "") ?? race
  );
}

const MAGIC_KIND =
  /\b(?:potions?|philters?|elixirs?|scrolls?|wands?|rod|magic(?:al)?|enchanted|cursed|elven|ioun|vorpal)\b/i;
const PLAIN_OF =
  /\b(?:flasks?|vials?|bottles?|skins?|pints?|jugs?|pairs?|sets?|suits?|sacks?|coils?|days?|weeks?|feet|ft|loa(?:f|ves)|pieces?|pouch|quiver|case|sprigs?|cloves?|sheets?|packs?|change) of\b|\d'? of\b|\b(?:scroll|potion) (?:case|tube)|\bempty\b/i;

/** A guess from its name, which the user confirms. */
function isMagic(item: ClassicItem): boolean {
  if (plusInName(item.name) !== 0 || (item.type === "weapon" && item.bonus)) return true;
  return (MAGIC_KIND.test(item.name) || /\w of \w/i.test(item.name)) && !PLAIN_OF.test(item.name);
}

function nameOf(item: ClassicItem): string {
  const bonus = item.type === "weapon" && plusInName(item.name) === 0 ? item.bonus : 0;
  return bonus ? `${item.name} ${bonus > 0 ? "+" : ""}${bonus}` : item.name;
}

function possessionsOf({ items }: Pick<ClassicActor, "items">): Pick<Subject, "gear" | "spells" | "features"> {
  const gear = new Map<string, Subject["gear"][number]>();
  const spells = new Map<string, Subject["spells"][number]>();
  for (const item of items.filter(({ name }) => name !== "")) {
    const name = nameOf(item);
    if (item.type === "spell") spells.set(`${item.list ?? ""} ${name}`, { name, list: item.list, level: item.level });
    else if (item.type !== "feature") {
      gear.set(name, {
        name,
        quantity: (gear.get(name)?.quantity ?? 0) + (item.quantity ?? 1),
        isMagic: isMagic(item),
      });
    }
  }
  const features = items.filter(({ type }) => type === "feature").map(({ name }) => name);
  return { gear: [...gear.values()].filter(({ quantity }) => quantity > 0), spells: [...spells.values()], features };
}

export function subjectOf(original: Original): Subject {
  const {
    name,
    edition,
    classes,
    isDualClassed,
    abilities,
    exceptionalStrength,
    hp,
    xp,
    notes = "",
  } = original.classic;
  const comeliness = COMELINESS.exec(`${original.source.text ?? ""}\n${notes}`)?.[1];
  return {
    ...{ name, edition, classes, isDualClassed, xp },
    race: raceOf(original),
    abilities: { ...abilities, ...(comeliness && { com: Number(comeliness) }) },
    exceptionalStrength: abilities.str === 18 ? exceptionalStrength : undefined,
    hp: hp?.[0],
    ...possessionsOf(original.classic),
  };
}
