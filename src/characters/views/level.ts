import { atLevel } from "../../classic/steps.ts";
import { className } from "../../convert/class-name.ts";
import type { WeaponSkillSetting } from "../../convert/settings.ts";
import { weaponLimit } from "../../convert/weapon-skills.ts";
import type { CharacterData } from "../../model/stored.ts";
import { gainedPoints, pointsFor } from "../../rules/creatures/advancement.ts";
import { memberName, skillOf } from "../../rules/creatures/skills.ts";
import type { Roller } from "../../rules/dice/dice.ts";
import { keysOf } from "../../shared/lists.ts";
import { message, type Message, type Phrase, type Translate } from "../../shared/message.ts";
import { optionsOf, selecting, type Option } from "../../views/forms/options.ts";
import { NONE } from "../../views/sheets/vitals.ts";
import { figureAt, LEVEL_FIGURES, skillOfTarget } from "../figures.ts";
import { hitPointFormula, hitPointsAtLevel, rollHitPoints } from "../hit-points.ts";
import { levelAwardDice, reversedStep, type LevelChoice, type Levelled } from "../levelling.ts";
import { bareClassic, knownWeapons, professionsIn, weaponOfSkill, type Sheet } from "../sheet.ts";
import { castingsOf } from "../spell-picks.ts";

/** What the dialog holds. Null is a figure that is yet to be rolled. */
export interface LevelForm extends Pick<LevelChoice, "classIndex" | "by"> {
  hp: number | null;
  points: number | null;
  weapons: string[];
}

/** Starts the form. An energy drain defaults to losing what the level gave, if that is known. */
export function newLevelForm(system: CharacterData, classIndex: number, by: 1 | -1): LevelForm {
  const gained = by < 0 ? reversedStep(system, classIndex, by) : undefined;
  const hasPoints = levelAwardDice(system, classIndex, by) > 0;
  return { classIndex, by, hp: gained?.maxHp ?? null, points: hasPoints ? gained?.points || null : 0, weapons: [] };
}

function hitDiceOf(system: CharacterData, { classIndex, by }: LevelForm): ReturnType<typeof hitPointsAtLevel> {
  return hitPointsAtLevel(bareClassic(system), classIndex, (system.classes[classIndex]?.level ?? 0) + Math.max(0, by));
}

export function levelFormulas(system: CharacterData, form: LevelForm): Record<"hp" | "points", Phrase> {
  const dice = levelAwardDice(system, form.classIndex, form.by);
  return { hp: hitPointFormula(hitDiceOf(system, form)), points: dice > 0 ? `${dice}d10` : "0" };
}

/** Rolls what was left blank. */
export async function rolledLevel(system: CharacterData, form: LevelForm, roll: Roller): Promise<LevelChoice> {
  const hp = form.hp ?? (await rollHitPoints(hitDiceOf(system, form), roll));
  const points = form.points ?? (await pointsFor(levelAwardDice(system, form.classIndex, form.by), "roll", roll));
  // A drain can't take more points than levels have given, which may be 0 for an imported character.
  const given = gainedPoints({ advancement: { ...system.advancement, rewards: [] } });
  return { ...form, hp, points: form.by < 0 && form.points === null ? Math.min(points, Math.max(0, given)) : points };
}

/** R19. "Dwarf 13, attack rank D". */
export function rankName(system: CharacterData, classIndex: number): Phrase[] {
  const [held, profession] = [system.classes[classIndex], professionsIn(bareClassic(system))[classIndex]];
  if (!held || !profession) return [];
  const { ranks, topLevel } = profession.rules;
  if (!ranks || held.level <= topLevel) return [className(held)];
  return [className(held), message("Class.rank", { rank: atLevel(ranks, held.level - topLevel + 1)[1] })];
}

export interface ChangeRow {
  name: Phrase;
  from: Phrase;
  to: Phrase;
}

const MOST_NAMED = 3;

/** Weapon skills that change alike share one row, since a fighter has about forty. */
function skillRows(before: CharacterData, { system, step }: Levelled): ChangeRow[] {
  const groups = new Map<string, ChangeRow & { names: Message[] }>();
  for (const key of step.changes.flatMap(({ target }) => skillOfTarget(target) ?? [])) {
    const [old, next] = [skillOf(before, key), skillOf(system, key)];
    const [from, to] = [old.base + old.bought, next.base + next.bought];
    const name = (next.level > 0 ? next : old).fullName;
    const label = next.override === null ? name : message("Level.overridden", { name, value: next.override });
    const group = weaponOfSkill(key) && next.override === null ? `${from} ${to}` : key;
    groups.set(group, { name: "", from, to, names: [...(groups.get(group)?.names ?? []), label] });
  }
  return [...groups.values()].map(({ names, ...row }) => ({
    ...row,
    name: names.length > MOST_NAMED ? message("Level.weaponSkills", { count: names.length }) : names,
  }));
}

function slotRows(before: CharacterData, after: CharacterData): ChangeRow[] {
  const [old, next] = [castingsOf(before), castingsOf(after)];
  return [...new Set([...old, ...next].map(({ list }) => list))].map((list) => {
    const slotsIn = (castings: typeof old): string =>
      castings.find((each) => each.list === list)?.slots.join("/") || NONE;
    return {
      name: message("Level.slots", { list: message(`SpellList.${list}`) }),
      from: slotsIn(old),
      to: slotsIn(next),
    };
  });
}

function itemRows({ items: old }: Sheet, { items: next }: Sheet): ChangeRow[] {
  const said = (item: Sheet["items"][number] | undefined): Phrase => {
    if (item?.type === "weapon")
      return message("Sheet.times", { name: item.system.damage, count: item.system.attacks });
    return item ? message("Level.has") : NONE;
  };
  return [...new Map([...old, ...next].map((item) => [item._id, item.name]))].map(([id, name]) => ({
    name,
    from: said(old.find(({ _id }) => _id === id)),
    to: said(next.find(({ _id }) => _id === id)),
  }));
}

/** Everything but hit points and award points that differs between the two. */
export function changeRows(before: Sheet, after: Levelled): ChangeRow[] {
  const figures = keysOf(LEVEL_FIGURES).map((target) => {
    const shown = ({ system }: Sheet): Phrase => {
      const value = figureAt(system, target);
      if (target === "castsInArmor" && value) return message("Level.has");
      return value === null ? NONE : value + Number(target === "extraAttacks");
    };
    return { name: message(`Level.figure.${target}`), from: shown(before), to: shown(after) };
  });
  return [
    ...skillRows(before.system, after),
    ...slotRows(before.system, after.system),
    ...figures,
    ...itemRows(before, after),
  ].filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
}

/** R10. A list for each weapon choice that the level brings, showing the weapon that will be learnt. */
export function weaponPicks(before: Sheet, after: Levelled, setting: WeaponSkillSetting, t: Translate): Option[][] {
  const profession = professionsIn(bareClassic(after.system))[after.step.classIndex];
  if (!profession || weaponLimit(profession, setting) === Infinity) return [];
  const known = knownWeapons(before.system);
  const { weapons, discretionaryWeapons = [] } = profession.rules;
  const open = [...new Set([...weapons, ...discretionaryWeapons])].filter((weapon) => !known.includes(weapon));
  const options = optionsOf(open, (weapon) => memberName(weapon), t).sort((a, b) => a.label.localeCompare(b.label));
  return knownWeapons(after.system)
    .filter((weapon) => !known.includes(weapon))
    .map((weapon) => selecting(options, weapon));
}
