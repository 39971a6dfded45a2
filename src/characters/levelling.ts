import type { ClassicActor, ClassLevel } from "../classic/actor.ts";
import { className } from "../convert/class-name.ts";
import type { ConversionSettings } from "../convert/settings.ts";
import type { CharacterData, FigureChange, LevelStep, TrailStep } from "../model/stored.ts";
import { awardDice, highestLevel } from "../rules/creatures/advancement.ts";
import { skillKey, skillOf, UNARMED } from "../rules/creatures/skills.ts";
import { keysOf } from "../shared/lists.ts";
import { message, signed, type Message } from "../shared/message.ts";
import { figureAt, LEVEL_FIGURES, skillOfTarget, weaponsIn, withFigure } from "./figures.ts";
import { withLevelItems } from "./level-items.ts";
import { bareClassic, byTheTables, weaponOfSkill, type Sheet } from "./sheet.ts";

export interface LevelChoice {
  classIndex: number;
  /** -1 for an energy drain. */
  by: 1 | -1;
  /** The hit points and award points that are gained or lost. */
  hp: number;
  points: number;
  /** R10. For the weapon choices that the level brings; the usual ones fill any that are left. */
  weapons?: readonly string[];
}

export interface LevelSettings extends ConversionSettings {
  /** R19. Adventures per level. */
  pace: number;
}

function moved(classes: readonly ClassLevel[], classIndex: number, by: number): ClassLevel[] {
  return classes.map((held, index) => (index === classIndex ? { ...held, level: held.level + by } : held));
}

/** R17, R18. Only a change in the highest level brings award points, or takes them. */
export function levelAwardDice({ classes }: CharacterData, classIndex: number, by: number): number {
  return awardDice(highestLevel(classes), highestLevel(moved(classes, classIndex, by)));
}

interface Tables {
  before: Sheet;
  after: Sheet;
  /** The converter's warnings about the new level: an unknown class, or a level past its table. */
  warnings: Message[];
}

function tablesFor({ system }: Sheet, choice: Omit<LevelChoice, "hp" | "points">, settings: LevelSettings): Tables {
  const classic = bareClassic(system);
  const classes = moved(classic.classes, choice.classIndex, choice.by);
  const lost = choice.by > 0 ? (reversedStep(system, choice.classIndex, choice.by)?.changes ?? []) : [];
  // The weapons that a normal man (level 0) knew don't use up the class's weapon choices.
  const known = system.classes[choice.classIndex]?.level === 0 ? [] : (classic.weaponChoices ?? []);
  const weaponChoices = [...known, ...(choice.weapons ?? []), ...weaponsIn(lost)];
  function sheetOf(each: ClassicActor): Sheet & { warnings: Message[] } {
    const { actor, warnings } = byTheTables(each, settings);
    return { system: { ...system, ...actor.system }, items: actor.items, warnings };
  }
  const [before, after] = [sheetOf(classic), sheetOf({ ...classic, classes, weaponChoices })];
  const isNews = ({ id }: Message): boolean => id === "Warning.pastTable" || id === "Warning.unknownClass";
  return { before, after, warnings: after.warnings.filter(isNews) };
}

/**
 * Returns a figure at the new level. One that beats the table's stays until the table passes it, and falls by as much
 * as the table does.
 */
function nextFigure(own: number | null, old: number, next: number, by: number): number | null {
  if (own === null) return by > 0 && next > 0 ? next : null;
  if (by > 0) return next > old ? Math.max(own, next) : own;
  if (next >= old) return own;
  return (own > old ? own - (old - next) : Math.min(own, next)) || null;
}

/** Returns the earlier level change that this change reverses, if any. */
export function reversedStep(
  { advancement, classes }: CharacterData,
  classIndex: number,
  by: number,
): LevelStep | undefined {
  const level = classes[classIndex]?.level ?? 0;
  return advancement.steps.findLast(
    (step) => step.classIndex === classIndex && step.to === level && step.from === level + by,
  );
}

function skillChanges(own: CharacterData, { before, after }: Tables, { classIndex, by }: LevelChoice): FigureChange[] {
  const reversed = reversedStep(own, classIndex, by);
  const wasNormalMan = own.classes[classIndex]?.level === 0;
  const keys = Object.keys({ ...own.skills, ...after.system.skills }).map(skillKey);
  return keys.flatMap((key) => {
    const target = `skills.${key}`;
    const from = figureAt(own, target);
    const isListed = [before, after].some(({ system }) => figureAt(system, target) !== null);
    // An unlisted weapon has the base attack figure, so it follows the unarmed skill.
    const row = !isListed && weaponOfSkill(key) && from ? UNARMED : key;
    const [old, next] = [skillOf(before.system, row).base, skillOf(after.system, row).base];
    // A weapon with only bought points has an entry with a base of 0, which counts as not yet chosen.
    const byTable = nextFigure(from === 0 && next > 0 && by > 0 ? null : from, old, next, by);
    // When a step is reversed, a figure that was better than the table's gets its earlier value back.
    const { from: earlier, to: later } = reversed?.changes.find((change) => change.target === target) ?? {
      from,
      to: from,
    };
    const restored =
      reversed && later === from && (earlier ?? 0) > Math.max(byTable ?? 0, by < 0 && earlier === from ? old : 0);
    // A normal man may use any weapon and armour, which the class may not.
    const to = wasNormalMan && from === old && !restored ? next || null : restored ? earlier : byTable;
    return to === from ? [] : { target, from, to };
  });
}

function trailFor(changes: FigureChange[], { conversion, skills }: CharacterData): TrailStep[] {
  const targets = changes.map(({ target }) => target);
  const unlisted = targets.filter((target) => {
    const key = skillOfTarget(target) ?? "";
    return weaponOfSkill(key) && skillOf({ skills }, key).base === 0;
  });
  return (conversion?.trail ?? []).flatMap((step) => {
    const own = step.targets.filter((target) => targets.includes(target));
    const all = step.targets.includes(`skills.${UNARMED}`) ? [...own, ...unlisted] : own;
    return all.length > 0 ? { ...step, targets: all } : [];
  });
}

export interface Levelled extends Sheet {
  step: LevelStep;
  remarks: Message[];
}

/** R18, R19. One level up or down. Only the class's figures move, so bought points and overrides stand. */
export function changeLevel(sheet: Sheet, choice: LevelChoice, settings: LevelSettings): Levelled {
  const { classIndex, by } = choice;
  const own = sheet.system;
  const held = own.classes[classIndex];
  if (!held || held.level + by < 0) throw new RangeError(`There is no level to change in class ${classIndex}.`);
  const tables = tablesFor(sheet, choice, settings);
  const { before, after } = tables;
  const remarks = [...tables.warnings];
  const changes = skillChanges(own, tables, choice);
  for (const target of keysOf(LEVEL_FIGURES)) {
    const [from, old, to] = [figureAt(own, target), figureAt(before.system, target), figureAt(after.system, target)];
    if (old === to || from === to) continue;
    if (from === old || (from === null && target !== "undefended")) changes.push({ target, from, to });
    else remarks.push(message("Level.setApart", { figure: message(`Level.figure.${target}`), table: to ?? "–" }));
  }

  const reached = { ...held, level: held.level + by };
  if (by < 0 && sheet.items.some((item) => item.type === "spell" && item.system.prepared > 0))
    remarks.push(message("Level.checkSpells"));
  if (reached.level === 0) remarks.push(message("Level.drainedAway"));
  const max = Math.max(1, own.hp.max + by * choice.hp);
  const value = by > 0 ? own.hp.value + max - own.hp.max : Math.min(own.hp.value, max);
  const figure = message("Level.hitPoints", { hp: signed(max - own.hp.max) });
  const hpStep: TrailStep = {
    targets: ["hp"],
    rule: "R19",
    basis: "derived",
    figure,
    origin: className(reached),
    result: max,
  };
  const step: LevelStep = {
    classIndex,
    name: held.name,
    from: held.level,
    to: reached.level,
    maxHp: max - own.hp.max,
    hp: value - own.hp.value,
    wasDown: own.hp.value <= 0,
    points: by * choice.points,
    adventures: by > 0 ? Math.min(own.advancement.adventures, settings.pace || Infinity) : 0,
    changes,
    trail: [...trailFor(changes, after.system), hpStep],
  };
  const { adventures, steps } = own.advancement;
  const system = {
    ...changes.reduce((each, { target, to }) => withFigure(each, target, to, after.system), own),
    classes: moved(own.classes, classIndex, by),
    hp: { value, max },
    advancement: { ...own.advancement, adventures: adventures - step.adventures, steps: [...steps, step] },
  };
  return { system, items: withLevelItems(sheet.items, before.items, after.items), step, remarks };
}

/** The latest change of level, unless its class has been changed by hand since. */
export function undoableStep({ advancement, classes }: CharacterData): LevelStep | undefined {
  const step = advancement.steps.at(-1);
  const held = step && classes[step.classIndex];
  return held?.name === step?.name && held?.level === step?.to ? step : undefined;
}

/** Undoes the latest change of level. It keeps wounds, bought points and any figure that was edited since. */
export function undoLevel(sheet: Sheet, settings: LevelSettings): Sheet {
  const own = sheet.system;
  const step = undoableStep(own);
  if (!step) return sheet;
  const { classIndex } = step;
  const by = step.from > step.to ? 1 : -1;
  const { before, after } = tablesFor(sheet, { classIndex, by }, settings);
  const untouched = step.changes.filter(({ target, to }) => (figureAt(own, target) ?? 0) === (to ?? 0));
  const max = Math.max(1, own.hp.max - step.maxHp);
  // Undoing a level never drops a character to 0 hit points if it was standing before that level.
  const least = step.wasDown ? -Infinity : Math.min(own.hp.value, 1);
  const value = Math.min(max, Math.max(own.hp.value - step.hp, least));
  const { adventures, steps } = own.advancement;
  const system = {
    ...untouched.reduce((each, { target, from }) => withFigure(each, target, from, after.system), own),
    classes: moved(own.classes, classIndex, by),
    hp: { value, max },
    advancement: { ...own.advancement, adventures: adventures + step.adventures, steps: steps.slice(0, -1) },
  };
  return { system, items: withLevelItems(sheet.items, before.items, after.items) };
}
