import type { ClassicActor } from "../classic/actor.ts";
import { classFeatures, martialArts, type ClassFeature } from "../classic/class-abilities.ts";
import type { ClassicWeapon } from "../classic/items.ts";
import { words } from "../classic/names.ts";
import { RACE_FEATURES, raceOf, type RaceFeature } from "../classic/races.ts";
import { isAdvanced } from "../rules/creatures/adnd.ts";
import type { Modifier } from "../rules/creatures/effects.ts";
import { message, type Translate } from "../shared/message.ts";
import type { Profession } from "./professions.ts";
import type { PlacedFeature } from "./special-attacks.ts";
import { placeWeapon, type PlacedWeapon } from "./weapons.ts";

const CON_PER_PLUS = 3.5;
const HARDIEST = 5;

/** R9 converts the table's saves, so what a class or race adds to them is a modifier of its feature. */
function saveBonuses(feature: ClassFeature | RaceFeature, level: number, constitution = 0): Modifier[] {
  const hardiness = Math.min(HARDIEST, Math.floor(constitution / CON_PER_PLUS));
  const bonuses: Partial<Record<typeof feature, Record<string, number>>> = {
    paladinSaves: { saves: 2 },
    barbarianSaves: { saveDeath: 3, saveWands: 2, saveParalysis: 3, saveBreath: 2, saveSpells: Math.floor(level / 4) },
    hardy: { saveWands: hardiness, saveSpells: hardiness },
    magicHardy: { saveWands: hardiness, saveSpells: hardiness },
  };
  return Object.entries(bonuses[feature] ?? {}).flatMap(([target, value]) => (value > 0 ? { target, value } : []));
}

/**
 * R15. Returns the class and race features that need no roll, except those that the source has already. Saves that beat
 * the table's may include their bonuses already, so the features then add none.
 */
export function missingFeatures(
  classic: ClassicActor,
  professions: Profession[],
  areSavesBare: boolean,
  translate: Translate,
): PlacedFeature[] {
  const spelling = (name: string): string => words(name).join("");
  const owned = new Set(classic.items.filter(({ type }) => type === "feature").map(({ name }) => spelling(name)));
  const race = isAdvanced(classic.edition) ? raceOf(classic) : undefined;
  const byClass = professions.flatMap(({ name, level, isKnown }) =>
    isKnown ? classFeatures(classic.edition, name, level) : [],
  );
  const highest = Math.max(0, ...professions.map(({ level }) => level));
  return [...new Set([...byClass, ...(race ? RACE_FEATURES[race] : [])])]
    .map((feature) => ({
      type: "feature" as const,
      name: translate(message(`Feature.${feature}.name`)),
      description: translate(message(`Feature.${feature}.text`)),
      modifiers: areSavesBare ? saveBonuses(feature, highest, classic.abilities.con) : [],
    }))
    .filter(({ name, modifiers }) => modifiers.length > 0 || !owned.has(spelling(name)));
}

/** R35. A mystic or monk keeps its own unarmed damage. */
export function mysticHands(professions: Profession[], translate: Translate): PlacedWeapon[] {
  return professions.flatMap(({ name, level }) => {
    const [, , attacks, damage] = martialArts(name, level) ?? [];
    if (!damage) return [];
    const hands: ClassicWeapon = { type: "weapon", name: "unarmed", attacks, damage };
    return { ...placeWeapon(hands), classic: { ...hands, name: translate(message("Member.unarmed")) } };
  });
}
