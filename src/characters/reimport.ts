import { weaponsIn } from "./figures.ts";
import { changeLevel, undoableStep, undoLevel, type LevelSettings } from "./levelling.ts";
import type { Sheet } from "./sheet.ts";

const woundsOf = ({ system: { hp } }: Sheet): number => hp.max - hp.value;

function withWounds(sheet: Sheet, wounds: number): Sheet {
  const { max } = sheet.system.hp;
  return { ...sheet, system: { ...sheet.system, hp: { value: max - wounds, max } } };
}

function withLevelsOf(sheet: Sheet, bare: Sheet, merged: Sheet, settings: LevelSettings): Sheet {
  const { advancement } = sheet.system;
  const undone = advancement.steps.slice(bare.system.advancement.steps.length);
  if (undone.length === 0) return merged;
  if (JSON.stringify(merged.system.classes) !== JSON.stringify(bare.system.classes)) {
    const startingPoints = advancement.steps.reduce((sum, { points }) => sum + points, advancement.startingPoints);
    return { ...merged, system: { ...merged.system, advancement: { ...advancement, startingPoints, steps: [] } } };
  }
  const { system, items } = undone.reduce<Sheet>((each, { classIndex, from, to, maxHp, points, changes }) => {
    const choice = {
      classIndex,
      by: to > from ? 1 : -1,
      hp: Math.abs(maxHp),
      points: Math.abs(points),
      weapons: weaponsIn(changes),
    } as const;
    return changeLevel(each, choice, settings);
  }, merged);
  const steps = system.advancement.steps.map((step, index) => ({
    ...step,
    adventures: advancement.steps[index]?.adventures ?? 0,
    hp: advancement.steps[index]?.hp ?? step.hp,
    wasDown: advancement.steps[index]?.wasDown ?? step.wasDown,
  }));
  return withWounds(
    { ...merged, items, system: { ...system, advancement: { ...advancement, steps } } },
    woundsOf(merged),
  );
}

/**
 * Merges a new conversion in beneath the levels gained in play: they are undone, then redone with the same rolls. If
 * the merge changes the level, that level replaces them, and only their points are kept.
 */
export function beneathLevels<Result extends { contents: Sheet }>(
  sheet: Sheet,
  merge: (unlevelled: Sheet) => Result,
  settings: LevelSettings,
): Result {
  let bare = sheet;
  while (undoableStep(bare.system)) bare = { ...sheet, ...undoLevel(bare, settings) };
  const result = merge(withWounds(bare, woundsOf(sheet)));
  return { ...result, contents: withLevelsOf(sheet, bare, result.contents, settings) };
}
