import { armorNamed, weaponNamed } from "../../classic/equipment.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { isOneOf } from "../../shared/lists.ts";
import { figuresIn, REPEATABLE, type Block, type Field } from "./blocks.ts";
import { printed } from "./draft.ts";
import type { Key } from "./labels.ts";

const FEWEST_SCORES = 5;
const FEWEST_LINES = 4;
const LONGEST_GAP = 1500;
const MOST_FIELDS = 160;
const MOST_PARTS_ABOVE = 6;
/** A sheet has one of each, so a second opens the next sheet. */
const PERSONAL: readonly Key[] = ["name", "class", "race", "scores", ...ABILITIES];
const QUALIFIER =
  /(?:^|\n)[; ]{0,4}(?:(?:base|total|normal|character|save vs\.?|vs\.?|(?:attacks?|combat|defen[cs]e|stats|attributes):) )?$/i;
const ROOM = /\n(?:\d{1,3}[a-z]?\. [^\n]{0,40}\n\n|(?:Area|Room) \d)/;

export function hasScores(fields: readonly Field[]): boolean {
  return (
    fields.some(({ key }) => key === "scores") ||
    fields.filter(({ key }) => isOneOf(ABILITIES, key)).length >= FEWEST_SCORES
  );
}

const has = ({ fields }: Block, key: Key): boolean => fields.some((field) => field.key === key);
const opensLine = ({ start }: Block, text: string): boolean =>
  QUALIFIER.test(text.slice(Math.max(0, start - 20), start));
const repeatsOf = (sheet: Block, { fields }: Block): Field[] =>
  fields.filter(({ key }) => !REPEATABLE.has(key) && has(sheet, key));

/** Scores, typed down the page or set apart, and not the run-on figures of a module's character. */
export function isTypedSheet(block: Block, text: string): boolean {
  if (!hasScores(block.fields)) return false;
  const lines = text.slice(block.start, block.end).split("\n").length;
  return opensLine(block, text) ? figuresIn(block) === 0 || lines >= FEWEST_LINES : lines > 2 * FEWEST_LINES;
}

function isNear(above: Block, below: Block, text: string): boolean {
  return below.start - above.end <= LONGEST_GAP && !ROOM.test(text.slice(above.end, below.start));
}

/** Whether a block is another person's, or a monster's. */
function isForeign(sheet: Block, block: Block, text: string): boolean {
  const repeats = repeatsOf(sheet, block).map(({ key }) => key);
  if (block.fields.filter(({ key }) => isOneOf(ABILITIES, key)).length > 2 || has(block, "scores")) return true;
  if (!opensLine(block, text)) {
    const [line = ""] = text.slice(block.start, block.end).split("\n", 1);
    const isVital = ({ key, label }: Field): boolean => key === "hd" || (key === "hp" && line.includes(label));
    if (figuresIn(block) < 2) return false;
    if (block.fields.some(isVital) || (block.fields[0]?.key === "ac" && has(block, "hp"))) return true;
    return repeats.includes("hp");
  }
  // Hit dice without a die are a monster's.
  const isMonster = block.fields.some(({ key, value }) => key === "hd" && !/^\d*d\d/.test(value));
  return (
    (isMonster && figuresIn(block) > 1) ||
    repeats.some((key) => isOneOf(["name", "class", "race", "hp"], key)) ||
    (repeats.includes("ac") && figuresIn(block) > 1)
  );
}

/** An aside that opens a block, "AC 4 with a bow", may have the sheet's next lines after it. */
function withoutFirst(block: Block, sheet: Block): Block {
  const [first, ...fields] = block.fields;
  if (!first || REPEATABLE.has(first.key)) return block;
  // Without brackets it raises a doubt, as it may be the figure that the sheet lacks.
  const aside = has(sheet, first.key) ? `(${printed(first)})` : printed(first);
  return { ...block, fields, loose: [aside, ...block.loose] };
}

function absorb(sheet: Block, part: Block, text: string): void {
  const gap = part.start < sheet.start ? text.slice(part.end, sheet.start) : text.slice(sheet.end, part.start);
  const repeats = repeatsOf(sheet, part);
  sheet.fields.push(...part.fields.filter((field) => !repeats.includes(field)));
  sheet.loose.push(...part.loose, ...repeats.filter(({ key }) => !PERSONAL.includes(key)).map(printed));
  (sheet.asides ??= []).push(gap, ...(part.asides ?? []));
  (sheet.between ??= []).push(...(part.between ?? []));
  sheet.start = Math.min(sheet.start, part.start);
  sheet.end = Math.max(sheet.end, part.end);
}

/**
 * Joins to a sheet's scores the parts above and below them, whatever titles and prose stand between. A label in the
 * middle of a line, as in "Chain mail (AC 5)", is about a thing and stays in the prose.
 */
export function gatherSheets(blocks: readonly Block[], text: string): Block[] {
  const gathered: Block[] = [];
  let sheet: Block | undefined;
  for (const block of blocks) {
    const isOpen = sheet && sheet.fields.length < MOST_FIELDS && isNear(sheet, block, text);
    if (sheet && isOpen && !has(block, "name") && !isForeign(sheet, block, text)) {
      if (opensLine(block, text)) absorb(sheet, block, text);
      else if (text.slice(block.start, block.end).includes("\n")) absorb(sheet, withoutFirst(block, sheet), text);
      continue;
    }
    sheet = isTypedSheet(block, text) ? block : undefined;
    if (sheet) takePartsAbove(sheet, gathered, text);
    gathered.push(block);
  }
  return gathered;
}

function takePartsAbove(sheet: Block, earlier: Block[], text: string): void {
  for (const part of earlier.slice(-MOST_PARTS_ABOVE).reverse()) {
    if (has(sheet, "name") || !isNear(part, sheet, text) || isForeign(sheet, part, text)) return;
    if (!opensLine(part, text) && !has(part, "name")) continue;
    absorb(sheet, part, text);
    earlier.length = earlier.lastIndexOf(part);
  }
}

const ARMS_LINE =
  /^[; ]{0,4}((?:\d{1,2} |\+\d )?\p{L}[\p{L}. '-]{2,30}?(?: \+\d)?)(?: ?[:;(,].{0,120}| [\d-].{0,120})?$/u;
const DICE = /(?<![\d/-])(?:\d?d(?:[3468]|1[02])(?: ?[+-] ?\d(?!\d))?|[12]-(?:[4-8]|1[02]))(?![\d-])/;

/** The weapons and armour that have a line each on a sheet, under whatever title. */
export function armsIn(text: string): Field[] {
  return text.split("\n").flatMap((line): Field[] => {
    const name = ARMS_LINE.exec(line)?.[1]?.replace(/ (?:and|or)$/, "");
    if (!name || name.split(" ").length > 4 || /\b(?:proficien|special|skill|mastery|with|can|no)/i.test(line))
      return [];
    const dice = DICE.exec(line)?.[0];
    if (dice && weaponNamed(name)) return [{ key: "gear", label: "", value: `${name} (${dice})` }];
    const isThing = /^[; ]*[^:;,]*;?$/.test(line) && (weaponNamed(name) ?? armorNamed(name)) !== undefined;
    return isThing ? [{ key: "gear", label: "", value: name }] : [];
  });
}
