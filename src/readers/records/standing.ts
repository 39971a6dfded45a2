import { bestMorale, THIEF_FUNCTIONS, type Chance, type ClassLevel } from "../../classic/actor.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { COINS } from "../../rules/world/money.ts";
import { message } from "../../shared/message.ts";
import { alignmentCalled } from "../notation/alignment.ts";
import { classCalled, isDemihuman, NORMAL_MAN } from "../notation/classes.ts";
import { ENCOUNTER_FIELDS, takeEncounterField } from "../notation/encounter.ts";
import { functionsCalled } from "../notation/functions.ts";
import { findClasses } from "../stat-block/class-levels.ts";
import type { Draft } from "../stat-block/draft.ts";
import { HIGHEST_SCORE } from "../stat-block/scores.ts";
import { isNothing, leadingAmount } from "./cells.ts";
import { shown, type MappedRow } from "./record.ts";

const RACE = /\b(?:half[- ]?(?:el(?:f|ven)|orc)|human|el(?:f|ven)|dwar(?:f|ven)|halfling|gnome)\b/i;
const HIGHEST_LEVEL = 50;

function raceName(text: string): string {
  return (RACE.exec(text)?.[0] ?? text)
    .toLowerCase()
    .replace(/^half_/, "half-")
    .replace(/ven$/, "f")
    .replace(/^half ?(?=elf|orc)/, "half-");
}

/** "Fighter/Thief" with "3/4", "F3/T4" or "Dwarf Cleric 2". A level of -1 is one that nothing states. */
function classesIn(text: string, levels: readonly number[]): ClassLevel[] {
  if (/^(?:NM|normal (?:man|human))$/i.test(text)) return [{ ...NORMAL_MAN }];
  const parts = text.split(/[/,&+]/).filter((part) => /\p{L}/u.test(part));
  const trailing = /(?<!\d)\d+(?: ?\/ ?\d+)+/.exec(text)?.[0].split("/").map(Number);
  return parts.map((part, at) => {
    const own =
      trailing?.[at] ?? Number(/\d+/.exec(part)?.[0] ?? levels[at] ?? levels[0] ?? /\d+/.exec(text)?.[0] ?? -1);
    const words = part
      .replace(/\d+(?:st|nd|rd|th)?|\b(?:level|lvl)\b|[():]/gi, " ")
      .replace(/\s+/g, " ")
      .replace(/^[ -]+|[ -]+$/g, "");
    const name = classCalled(words) ?? words.toLowerCase();
    return own === 0 && classCalled(words) ? { ...NORMAL_MAN } : { name, level: own };
  });
}

export function readClasses(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const cells = row.all("class", "level");
  const stated = row
    .all("class")
    // Programs write MAGIC_USER, or CLASS_TYPE_CLERIC.
    .map(({ value }) => value.replace(/^class_(?:type_)?/i, "").replace(/_/g, " "))
    .join("/");
  const levels = row
    .all("level")
    .flatMap(({ value }) => value.match(/\d+/g) ?? [])
    .map(Number);
  const raceWord = RACE.exec(stated)?.[0];
  const calling = stated.replace(RACE, "");
  const hasCalling = /\p{L}/u.test(calling.replace(/(?<=\d)(?:st|nd|rd|th)|level|lvl/gi, ""));
  const race = row.value("race")
    ? raceName(row.value("race"))
    : raceWord && hasCalling
      ? raceName(raceWord)
      : undefined;
  // In Basic D&D a demihuman's race is its class.
  const byRace = !stated && race && isDemihuman(race) && levels.length > 0 ? race : "";
  const classes = classesIn(hasCalling ? calling : stated || byRace, levels);
  const isKnown = classes.length > 0 && classes.every(({ name }) => classCalled(name) ?? name === NORMAL_MAN.name);
  const hasLevel = classes.every(({ level }) => level >= 0);
  const bare = findClasses(stated);

  // Beside hit dice a "class" is often a kind of monster, and a "level" the dungeon's.
  if (row.cell("hd") && !(classes.length > 0 && hasLevel && (isKnown || row.cell("str")))) {
    draft.notes.push(...[...cells, ...row.all("race")].map(shown));
    return;
  }
  if (row.cell("hd") && bare?.isBare && levels.length === 0) actor.saveAs ??= bare.classes[0];
  else if (classes.length > 0) actor.classes = classes;
  else if (levels[0] !== undefined)
    actor.classes = [levels[0] > 0 ? { name: "", level: levels[0] } : { ...NORMAL_MAN }];
  if (actor.classes.some(({ level }) => level < 0 || level > HIGHEST_LEVEL)) {
    for (const held of actor.classes) if (held.level < 0 || held.level > HIGHEST_LEVEL) held.level = 1;
    actor.warnings.push(message("Record.NoLevel"));
    draft.notes.push(...row.all("level").map(shown));
  } else if (levels.length > Math.max(1, actor.classes.length)) draft.unread(cells.map(shown).join(", "));
  if (race && actor.classes.length > 0 && !actor.classes.some(({ name }) => name === race)) actor.race = race;
  if (row.value("race").toLowerCase() !== race || actor.classes.length === 0)
    draft.notes.push(...row.all("race").map(shown));
}

export function readAbilities(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const read: string[] = [];
  let percent = row.value("exceptionalStrength").replace(/%$/, "");
  const cells = row.all(...ABILITIES).filter(({ value }) => value !== "0");
  // So many low figures are the modifiers, and not the scores.
  if (cells.length > 2 && cells.every(({ value }) => /^[+-]?[0-4]$/.test(value))) {
    draft.unread(cells.map(shown).join(", "));
    return;
  }
  for (const ability of ABILITIES) {
    const cell = row.cell(ability);
    if (!cell || cell.value === "0") continue;
    const [, score, part] =
      /^(\d{1,2})(?: ?[/(.] ?(\d{2,3})%?\)?)?(?: ?[([]?(?:[+-]\d|0(?=[)\]]))[)\]]?)?$/.exec(
        cell.value.replace(/^(\d+)-(?=\d)/, "$1 to "),
      ) ?? [];
    if (score && Number(score) <= HIGHEST_SCORE) {
      actor.abilities[ability] = Number(score);
      if (ability === "str" && part) percent = part;
      read.push(`${cell.label} ${cell.value}`);
    } else if (ability === "int" && actor.classes.length === 0) draft.notes.push(shown(cell));
    else draft.unread(shown(cell));
  }
  if (read.length > 0) actor.origins.abilities = read.join(", ");
  const exceptional = percent === "00" ? 100 : Number(percent);
  if (actor.abilities.str === 18 && Number.isInteger(exceptional) && exceptional > 0 && exceptional <= 100) {
    actor.exceptionalStrength = exceptional;
  }
}

function chanceIn(value: string, isHearing: boolean): Chance | undefined {
  const [, upTo, die = "6"] = /^(?:1-(\d))$/.exec(value) ?? /^(\d{1,2})(?:[- ]in[- ]|:|\/)(6|12|20)$/.exec(value) ?? [];
  if (upTo) return { upTo: Number(upTo), die: Number(die) };
  const [, figure, sign] = /^(\d{1,3}) ?(%)?$/.exec(value) ?? [];
  if (!figure) return /^0\.\d\d?$/.test(value) ? { upTo: Math.round(Number(value) * 100), die: 100 } : undefined;
  if (sign ?? Number(figure) >= 5 + Number(isHearing)) return { upTo: Number(figure), die: 100 };
  return isHearing ? { upTo: Number(figure), die: 6 } : undefined;
}

export function readThiefSkills(draft: Draft, row: MappedRow): void {
  for (const field of THIEF_FUNCTIONS) {
    const cell = row.cell(field);
    if (!cell || /^0%?$/.test(cell.value)) continue;
    const chance = chanceIn(cell.value, field === "hearNoise");
    const named = functionsCalled(cell.label);
    if (!chance) draft.unread(shown(cell));
    else for (const key of named.includes(field) ? named : [field]) draft.actor.chances[key] = chance;
  }
}

/** Morale, alignment, experience, treasure and coins. Whatever qualifies them stays as a note. */
export function readStanding(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const alignment = row.value("alignment");
  if (alignment) actor.alignment = alignmentCalled(alignment);
  for (const cell of row.all("morale")) {
    const figure = Number(/^\d+(?![\d%-])/.exec(cell.value)?.[0]);
    if (figure > 1 && figure <= bestMorale(actor.edition)) actor.morale = figure;
    if (String(actor.morale) !== cell.value) draft.notes.push(shown(cell));
  }
  for (const field of ENCOUNTER_FIELDS) {
    for (const cell of row.all(field)) if (!takeEncounterField(actor, field, cell.value)) draft.notes.push(shown(cell));
  }
  for (const field of ["xp", ...COINS] as const) {
    const cell = row.cell(field);
    if (!cell || isNothing(cell.value)) continue;
    const { amount, rest } = leadingAmount(cell.value) ?? {};
    if (amount === undefined) {
      if (/^\d/.test(cell.value)) draft.unread(shown(cell));
      else draft.notes.push(shown(cell));
      continue;
    }
    const isPlain = !rest || rest.toLowerCase() === field;
    if (field === "xp") actor.xp = amount;
    else if (isPlain) actor.coins = { ...actor.coins, [field]: amount };
    if (!isPlain) draft.notes.push(shown(cell));
  }
}
