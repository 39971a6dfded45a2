import { THIEF_FUNCTIONS, type ClassicActor } from "../../classic/actor.ts";
import type { ClassicItem } from "../../classic/items.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { SAVE_SKILLS } from "../../rules/creatures/skill-list.ts";
import { COINS } from "../../rules/world/money.ts";
import { ENCOUNTER_FIELDS } from "../notation/encounter.ts";

/** What a column or attribute can be read as, in the order that the user is offered them. */
export const FIELDS = [
  "name",
  "count",
  "section",
  "class",
  "level",
  "race",
  "ac",
  "ascendingAc",
  "hd",
  "hp",
  "currentHp",
  "thac0",
  "attackBonus",
  "move",
  "moveTurn",
  "moveRound",
  "attackCount",
  "attacks",
  "damage",
  "weapon",
  "special",
  "save",
  ...SAVE_SKILLS,
  ...ABILITIES,
  "exceptionalStrength",
  "morale",
  "alignment",
  "xp",
  ...ENCOUNTER_FIELDS,
  "gear",
  "spells",
  ...THIEF_FUNCTIONS,
  ...COINS,
  "edition",
  "img",
  "notes",
] as const;
export type FieldName = (typeof FIELDS)[number];

/** One cell of a row, or one attribute, under the source's own label. */
export interface Cell {
  label: string;
  value: string;
  /** What the value lists, where the source has more structure than its text shows. */
  items?: ClassicItem[];
}

/** One creature as named values. */
export interface SourceRecord {
  cells: Cell[];
  /** As it stood in the source. */
  text: string;
  section?: string;
  /** What the format itself settles, such as a name that is the record's key. */
  known?: Partial<Pick<ClassicActor, "name" | "img" | "items" | "warnings">>;
}

/** A cell with what it is read as. Without a field it goes to the notes. */
export interface MappedCell extends Cell {
  field?: FieldName;
}

/** All the values under one label. */
export interface Column {
  id: string;
  label: string;
  values: string[];
  /** The places of the records that fill it. */
  filledIn: Set<number>;
  field?: FieldName;
  isDoubtful?: boolean;
  isDeep?: boolean;
}

/** A record's filled cells, by field. */
export class MappedRow {
  readonly cells: readonly MappedCell[];

  constructor(cells: readonly MappedCell[]) {
    this.cells = cells.filter(({ value }) => value !== "");
  }

  all(...fields: FieldName[]): MappedCell[] {
    return this.cells.filter(({ field }) => field !== undefined && fields.includes(field));
  }

  cell(field: FieldName): MappedCell | undefined {
    return this.cells.find((cell) => cell.field === field);
  }

  value(field: FieldName): string {
    return this.cell(field)?.value ?? "";
  }
}

export function shown({ label, value }: Cell): string {
  return `${label}: ${value}`;
}

/** Whether these fields are a creature's, unlike those of a price list, a spell list or a class's table. */
export function isCreature(fields: readonly (FieldName | undefined)[]): boolean {
  const has = (...wanted: FieldName[]): boolean => wanted.some((field) => fields.includes(field));
  const fights = has("attacks", "attackCount", "damage");
  const hasAc = has("ac", "ascendingAc");
  const hasHp = has("hp", "currentHp");
  const hasScores = ABILITIES.filter((ability) => has(ability)).length >= 3;
  if (hasHp && (hasAc || (hasScores && has("level")))) return true;
  if (hasAc || hasHp) return fights || has("hd", "class", "thac0", "attackBonus", "save");
  if (has("hd") && (fights || has("move", "morale"))) return true;
  return has("class") && hasScores;
}
