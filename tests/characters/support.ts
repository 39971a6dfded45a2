import { build } from "../../src/characters/build.ts";
import { newDraft } from "../../src/characters/draft.ts";
import { changeLevel } from "../../src/characters/levelling.ts";
import { skillLevel } from "../../src/rules/creatures/skills.ts";
import { t } from "../support/creatures.ts";

export const SETTINGS = { translate: t, pace: 3 };

export function draft(name, level = 1, changes = {}) {
  return { ...newDraft(), name: "Odo", classes: [{ name, level }], hp: 6, gold: 100, points: 10, ...changes };
}

export function built(name, level = 1, changes = {}, settings = {}) {
  return build(draft(name, level, changes), { ...SETTINGS, ...settings }).actor;
}

export function levelled(sheet, choice = {}, settings = {}) {
  return changeLevel(sheet, { classIndex: 0, by: 1, hp: 4, points: 11, ...choice }, { ...SETTINGS, ...settings });
}

export const contents = ({ system, items }) => ({ system, items });

/** The trained skills, by their stored keys. */
export function levels({ system }) {
  const entries = Object.entries(system.skills).map(([key, entry]) => [key, skillLevel(entry)]);
  return Object.fromEntries(entries.filter(([, level]) => level > 0));
}
