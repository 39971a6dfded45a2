import type { ClassicActor } from "../../classic/actor.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { isAside, wordsOf } from "./aliases.ts";
import { isNothing } from "./cells.ts";
import { shown, type Cell, type MappedRow } from "./record.ts";

const isUnarmed = ({ items }: ClassicActor): boolean => !items.some(({ type }) => type === "weapon");

/** What an actor may lack, and the labels and values that look like it. */
const SIGNS: readonly (readonly [lacks: (actor: ClassicActor) => boolean, label: RegExp, value: RegExp])[] = [
  [
    ({ classes, hitDice, abilities }) => classes.length === 0 && (!hitDice || abilities.cha !== undefined),
    /(?<!armou?r )\b(?:class(?:es)?|levels?)\b/,
    /./,
  ],
  [({ ac }) => ac === undefined, /\b(?:a?ac|armou?r class)\b/, /\d/],
  [({ hp }) => !hp, /\b(?:hp|hit points|hitpoints)\b/, /^[1-9]/],
  [({ thac0 }) => thac0 === undefined, /\b(?:thac[0o]|attack bonus|bab)\b/, /[1-9]/],
  [({ saves, saveAs }) => !saves && !saveAs, /\b(?:saves?|saving ?throws?)\b/, /\d/],
  [({ move }) => move === undefined, /\b(?:move(?! silent)|movement|mv|speed)\b/, /[1-9]/],
  [isUnarmed, /\b(?:attacks?|weapons?|damage|dmg|actions)/, /\d[d-]\d|\bd\d/],
  [
    ({ abilities, classes }) => classes.length > 0 && ABILITIES.some((ability) => !abilities[ability]),
    /\b(?:str|int|wis|dex|con|cha|strength|intelligence|wisdom|dexterity|constitution|charisma|scores$|stats$|attributes$)\b/,
    /^(?:[12]\d|[3-9])$|\b\d\d,/,
  ],
];
/** A list of things, as it is worded in the notes. */
const LISTED_WEAPON = /\b(?:damage|dmg) \d*d\d/i;

/** A figure that the actor lacks comes from a table, so one that the record seems to hold must not pass unnoticed. */
export function doubtMissed(actor: ClassicActor, row: MappedRow): void {
  const unread = row.cells.filter(({ field, label, value }) => !field && !isNothing(value) && !isAside(label));
  const missed = new Set<Cell>();
  for (const [lacks, label, value] of unread.length > 0 ? SIGNS : []) {
    const cell = lacks(actor) && unread.find((one) => label.test(wordsOf(one.label)) && value.test(one.value));
    if (cell) missed.add(cell);
  }
  const list =
    isUnarmed(actor) && unread.find(({ label, value }) => !/spell/i.test(label) && LISTED_WEAPON.test(value));
  if (list) missed.add(list);
  for (const cell of missed) actor.warnings.push(message("Doubt.Unread", { text: quote(shown(cell)) }));
}
