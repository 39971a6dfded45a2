import type { ClassicActor, ClassLevel } from "../classic/actor.ts";
import { convertToSimgens, type Converted } from "../convert/index.ts";
import { tableFor, type Profession } from "../convert/professions.ts";
import type { ConversionSettings } from "../convert/settings.ts";
import type { CharacterData, ItemSource } from "../model/stored.ts";
import { blankActor } from "../readers/blank-actor.ts";
import { ABILITIES } from "../rules/creatures/abilities.ts";
import { skillKey } from "../rules/creatures/skills.ts";

/** A character as it is stored. */
export interface Sheet {
  system: CharacterData;
  items: ItemSource[];
}

const WEAPON_SKILL = /^(?:striking|missile)\.(.+)$/;

/** Returns a weapon skill's weapon, such as "dagger" for both dagger skills, or undefined for any other skill. */
export function weaponOfSkill(key: string): string | undefined {
  return WEAPON_SKILL.exec(key)?.[1];
}

/** R10. Returns the weapons that have a class figure, in the order in which they were learnt. */
export function knownWeapons({ skills }: CharacterData): string[] {
  const weapons = Object.entries(skills).flatMap(([key, { base }]) => (base > 0 && weaponOfSkill(skillKey(key))) || []);
  return [...new Set(weapons)].filter((weapon) => weapon !== "unarmed");
}

/** An unknown class that the import identified by its saves or spells keeps the tables that it was given then. */
function heldClasses({ classes, conversion, edition }: CharacterData): ClassLevel[] {
  const read = conversion?.classic as Partial<ClassicActor> | undefined;
  const bare = blankActor("", edition);
  return classes.map(({ name, level }, index) => {
    const held = { name: name.trim().toLowerCase(), level };
    const first = read?.classes?.[index];
    if (first?.name !== held.name || first.level === 0) return held;
    const nearest = tableFor({ ...bare, saves: read?.saves, saveAs: read?.saveAs, items: read?.items ?? [] }, first);
    return nearest.name === tableFor(bare, first).name ? held : { name: nearest.name, level };
  });
}

/** Returns a classic actor with only the character's identity, so that every figure comes from the tables. */
export function bareClassic(system: CharacterData): ClassicActor {
  const scores = ABILITIES.flatMap((key) => {
    const { score } = system.abilities[key];
    return score === null ? [] : [[key, score] as const];
  });
  return {
    ...blankActor("", system.edition),
    hp: [1],
    classes: heldClasses(system),
    race: system.race || undefined,
    abilities: Object.fromEntries(scores),
    isDualClassed: system.conversion?.classic.isDualClassed === true,
    weaponChoices: knownWeapons(system),
  };
}

export function professionsIn(classic: ClassicActor): Profession[] {
  return classic.classes.map((held) => tableFor(classic, held));
}

export function byTheTables(classic: ClassicActor, settings: ConversionSettings): Converted {
  return convertToSimgens({ classic, source: { file: "", format: "" } }, settings);
}
