import type { ClassicActor, ClassLevel, Edition } from "../classic/actor.ts";
import { plusInName } from "../classic/equipment.ts";
import type { ClassicItem, SpellList } from "../classic/items.ts";
import type { Original } from "../convert/index.ts";
import type { Ability } from "../rules/creatures/abilities.ts";
import { signed } from "../shared/message.ts";
import { raceOf } from "./race.ts";

/** The old character, as far as the conversion needs it. It is stored with a conversion that is under way. */
export interface Subject {
  name: string;
  edition: Edition;
  /** The race as the source names it; blank if it names none. */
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

const COMELINESS = /\b(?:comeliness|com|cms|cml)\b[:.= ]{0,3}(\d{1,2})(?![\d'%-])/i;

const MAGIC_KIND =
  /\b(?:potions?|philters?|elixirs?|scrolls?|wands?|rod|magic(?:al)?|enchanted|cursed|elven|ioun|vorpal)\b/i;
const PLAIN_OF =
  /\b(?:flasks?|vials?|bottles?|skins?|pints?|jugs?|pairs?|sets?|suits?|sacks?|coils?|spools?|days?|weeks?|feet|ft|loa(?:f|ves)|pieces?|pouch|quiver|case|sprigs?|cloves?|sheets?|packs?|change) of\b|\d'? of\b|\b(?:scroll|potion) (?:case|tube)|\bempty\b/i;

const COUNTED = /^(\d{1,3}) ?[x×]? (?!f(?:t|oot|eet)\b|hand)(\p{L}.*)$/iu;

/** Guesses from the name whether an item is magic. The user confirms the guess. */
function isMagic(item: ClassicItem): boolean {
  if (plusInName(item.name) !== 0 || (item.type === "weapon" && item.bonus)) return true;
  // A "pair of boots of levitation" is judged as "boots of levitation".
  const name = item.name.replace(/^(?:an? )?(?:pairs?|sets?|suits?) of /i, "");
  return (MAGIC_KIND.test(name) || /\w of \w/i.test(name)) && !PLAIN_OF.test(name);
}

function nameOf(item: ClassicItem): string {
  const bonus = item.type === "weapon" && plusInName(item.name) === 0 ? item.bonus : 0;
  return bonus ? `${item.name} ${signed(bonus)}` : item.name;
}

function possessionsOf({ items }: Pick<ClassicActor, "items">): Pick<Subject, "gear" | "spells" | "features"> {
  const gear = new Map<string, Subject["gear"][number]>();
  const spells = new Map<string, Subject["spells"][number]>();
  for (const item of items.filter(({ name }) => name !== "")) {
    // Each of "3 potions of healing" counts towards the cap.
    const counted = item.type !== "spell" && isMagic(item) ? COUNTED.exec(nameOf(item)) : null;
    const [, count = "1", name = nameOf(item)] = counted ?? [];
    if (item.type === "spell") spells.set(`${item.list ?? ""} ${name}`, { name, list: item.list, level: item.level });
    else if (item.type !== "feature") {
      gear.set(name, {
        name,
        quantity: (gear.get(name)?.quantity ?? 0) + (item.quantity ?? 1) * Number(count),
        isMagic: isMagic(item),
      });
    }
  }
  const features = items.filter(({ type }) => type === "feature").map(({ name }) => name);
  return { gear: [...gear.values()].filter(({ quantity }) => quantity > 0), spells: [...spells.values()], features };
}

export function plainGear({ gear }: Subject): string[] {
  return gear.filter(({ isMagic }) => !isMagic).map(({ name }) => name);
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
