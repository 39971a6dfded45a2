import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { isOneOf } from "../../shared/lists.ts";
import { figuresIn, REPEATABLE, type Block, type Field } from "./blocks.ts";
import { trimmed } from "./brackets.ts";

const LONGEST_GAP = 400;
const NEW_SECTION = /\n\d+[a-z]?\. |\n\n[^]*\n\n/;

/** Modules give a creature's spells, gear, scores or rolled hit points a sentence or two after its figures. */
export function joinAfterthoughts(blocks: readonly Block[], text: string): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (last && (belongsTo(last, block, text) || continuesSheet(last, block, text))) {
      last.fields.push(...block.fields);
      const between = isSheet(last) ? (last.between ??= []) : (last.asides ??= []);
      between.push(text.slice(last.end, block.start));
      last.loose.push(...block.loose, ...linesBetween(last, block, text));
      last.end = block.end;
    } else if (last && resumesColumn(last, block, text)) {
      last.fields.push(...block.fields);
      last.loose.push(...block.loose);
      (last.interruptions ??= []).push(trimmed(text.slice(last.end, block.start)));
      last.end = block.end;
    } else joined.push(block);
  }
  return joined;
}

const LONGEST_SHEET_GAP = 600;
const MOST_FIELDS = 120;
export const SHEET_TITLE =
  /^(?:(?:ability|abilities|scores|attributes|stats|statistics|combat|saves|saving|throws?|vs|thief|thieves|thieving|skills|defen[cs]es?|movement|magic|other|special|class|details|character|sheet|basics?|info(?:rmation)?|personal|core|vitals?|rolls|and|&)\W* ?){1,4}$/i;

/** What stands between the parts of a sheet, other than their titles. */
function linesBetween(owner: Block, block: Block, text: string): string[] {
  if (!isSheet(owner)) return [];
  const lines = text.slice(owner.end, block.start).split("\n").map(trimmed);
  return lines.filter((line) => /\p{L}/u.test(line) && !SHEET_TITLE.test(line)).map((line) => `(${line})`);
}

function isSheet({ fields }: Block): boolean {
  const isPersonal = ({ key }: Field): boolean => isOneOf(["name", "class", "race", "scores"], key);
  return fields.some(isPersonal) || fields.filter(({ key }) => isOneOf(ABILITIES, key)).length > 2;
}

/** A typed sheet comes in parts, with titles and blank lines between. Nothing is said twice on one sheet. */
function continuesSheet(owner: Block, block: Block, text: string): boolean {
  if (!isSheet(owner) || block.start - owner.end > LONGEST_SHEET_GAP || owner.fields.length > MOST_FIELDS) return false;
  if (
    block.fields.some(
      ({ key }) => key === "name" || (!REPEATABLE.has(key) && owner.fields.some((field) => field.key === key)),
    )
  )
    return false;
  const [, ...lines] = text.slice(owner.end, block.start).split("\n").map(trimmed);
  const lead = lines.pop() ?? "";
  if (figuresIn(block) === 0 || (figuresIn(owner) === 0 && !lead))
    return !lines.some((line) => /^\d+[a-z]?\. /.test(line));
  // Figures under a title of their own are another creature's.
  const isLabelled = (line: string): boolean => line.includes(":") || /\d/.test(line);
  return (
    (!lead || SHEET_TITLE.test(lead)) &&
    lines.every((line) => !line || SHEET_TITLE.test(line) || (isLabelled(line) && !/^\d+[a-z]?\. /.test(line)))
  );
}

/** A PDF's other column can put its prose in the middle of a block that has one label a line. */
function resumesColumn(owner: Block, block: Block, text: string): boolean {
  if (block.start - owner.end > LONGEST_SHEET_GAP || owner.fields.length > MOST_FIELDS) return false;
  const isColumn = ({ start, fields: [first] }: Block): boolean =>
    (start === 0 || text[start - 1] === "\n") && text.startsWith(`${first?.label ?? ""}:`, start);
  if (!isColumn(owner) || !isColumn(block) || block.fields.length < 2 || figuresIn(owner) === 0) return false;
  const isRepeat = ({ key, label }: Field): boolean =>
    owner.fields.some((field) => (REPEATABLE.has(key) ? field.label === label : field.key === key));
  const isStatistic = ({ key }: Field): boolean => key === "morale" || key === "xp" || key === "alignment";
  return (
    (figuresIn(block) > 0 || block.fields.some(isStatistic)) &&
    !block.fields.some((field) => field.key === "name" || isRepeat(field)) &&
    !/\n\d+[a-z]?\. /.test(text.slice(owner.end, block.start))
  );
}

function belongsTo(owner: Block, block: Block, text: string): boolean {
  if (figuresIn(owner) < 2 || block.start - owner.end > LONGEST_GAP) return false;
  if (NEW_SECTION.test(text.slice(owner.end, block.start))) return false;
  return block.fields.every(({ key, label }) => {
    if (owner.fields.some((field) => field.key === key)) return false;
    // In passing, "Strength 16" or "(hp 9)" could be anybody's.
    if (isOneOf(ABILITIES, key)) return block.fields.length > 2;
    if (key === "hp") return text.startsWith(`${label}:`, block.start);
    return isOneOf(["spells", "gear", "scores", "chance", "namedSave"], key);
  });
}
