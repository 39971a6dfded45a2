import type { CharacterData, FigureChange } from "../model/stored.ts";
import { skillOf, storageKey, UNTRAINED } from "../rules/creatures/skills.ts";
import { isKeyOf } from "../shared/lists.ts";
import { weaponOfSkill } from "./sheet.ts";

interface Access {
  of(system: CharacterData): number | null;
  with(system: CharacterData, value: number | null): Partial<CharacterData>;
}

/** What a level changes besides skills and hit points, by its target in the trail. */
export const LEVEL_FIGURES = {
  extraAttacks: {
    of: ({ traits }) => traits.extraAttacks,
    with: ({ traits }, value) => ({ traits: { ...traits, extraAttacks: value ?? 0 } }),
  },
  backstab: {
    of: ({ traits }) => traits.backstab,
    with: ({ traits }, backstab) => ({ traits: { ...traits, backstab } }),
  },
  castsInArmor: {
    of: ({ traits }) => (traits.castsInArmor ? 1 : null),
    with: ({ traits }, value) => ({ traits: { ...traits, castsInArmor: value === 1 } }),
  },
  ac: { of: ({ ac }) => ac.natural, with: ({ ac }, natural) => ({ ac: { ...ac, natural } }) },
  undefended: {
    of: ({ ac }) => ac.undefendedOverride,
    with: ({ ac }, undefendedOverride) => ({ ac: { ...ac, undefendedOverride } }),
  },
  move: { of: ({ move }) => move.feet, with: ({ move }, feet) => ({ move: { ...move, feet } }) },
} satisfies Record<string, Access>;

export function skillOfTarget(target: string): string | undefined {
  return /^skills\.(.+)$/.exec(target)?.[1];
}

/** R10. The weapons whose skills these changes touch. */
export function weaponsIn(changes: readonly FigureChange[]): string[] {
  return changes.flatMap(({ target }) => weaponOfSkill(skillOfTarget(target) ?? "") ?? []);
}

/** A skill's class figure is null where the sheet has no entry for it. */
export function figureAt(system: CharacterData, target: string): number | null {
  if (isKeyOf(LEVEL_FIGURES, target)) return LEVEL_FIGURES[target].of(system);
  const key = skillOfTarget(target) ?? "";
  return Object.hasOwn(system.skills, storageKey(key)) ? skillOf(system, key).base : null;
}

/** Sets a figure, and removes a skill entry that is left empty. `model` supplies the names of new skills. */
export function withFigure(
  system: CharacterData,
  target: string,
  value: number | null,
  model: Pick<CharacterData, "skills"> = system,
): CharacterData {
  if (isKeyOf(LEVEL_FIGURES, target)) return { ...system, ...LEVEL_FIGURES[target].with(system, value) };
  const key = storageKey(skillOfTarget(target) ?? "");
  const { [key]: own, ...others } = system.skills;
  const entry = { ...(own ?? model.skills[key] ?? UNTRAINED), base: value ?? 0 };
  const isEmpty = value === null && entry.bought === 0 && entry.override === null;
  return { ...system, skills: isEmpty ? others : { ...system.skills, [key]: entry } };
}
