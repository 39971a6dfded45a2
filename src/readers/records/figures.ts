import { SAVE_SKILLS } from "../../rules/creatures/skill-list.ts";
import { message, signed } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { readMovement, third } from "../notation/movement.ts";
import type { Field } from "../stat-block/blocks.ts";
import type { Draft } from "../stat-block/draft.ts";
import { readSaves } from "../stat-block/saves.ts";
import { readDice, readHitPoints, readMove, readThac0 } from "../stat-block/vitals.ts";
import { keyOf } from "./aliases.ts";
import { shown, type MappedRow } from "./record.ts";

const SHARED = ["hd", "hp", "thac0", "attackBonus", "move", "save"] as const;

const OTHER_MODE = /(?:fly|flying|swim|swimming)$/i;
const ADDEND = /(?:hd|hitdi[cd]?e)(?:mod|modifier|bonus|plus|adj|adjustment)$/;

/** Some programs keep the 1 of 3+1 hit dice apart. */
function withAddend(dice: string, row: MappedRow): string {
  const plus = Number(row.cells.find(({ field, label }) => !field && ADDEND.test(keyOf(label)))?.value);
  return plus && Number.isInteger(plus) && /^\d+(?:d\d+)?$/.test(dice) ? dice + signed(plus) : dice;
}

/** The cells that are read just as a stat block's entries are. A 0 in them means "not filled in". */
export function blockFields(row: MappedRow): Field[] {
  return SHARED.flatMap((key) => {
    const cell =
      row.cell(key) ?? (key === "move" ? row.cell("moveTurn") : key === "hp" ? row.cell("currentHp") : undefined);
    if (!cell || (cell.value === "0" && (key === "hp" || key === "thac0" || key === "save"))) return [];
    // No character is rooted to the spot.
    if (key === "move" && cell.value === "0" && row.cell("class") && row.cell("str")) return [];
    return { key, label: cell.label, value: key === "hd" ? withAddend(cell.value, row) : cell.value };
  });
}

function readFiveSaves(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const cells = row.all(...SAVE_SKILLS).filter(({ value }) => value !== "0");
  if (cells.length === 0) return;
  const [death, wands, paralysis, breath, spells] = SAVE_SKILLS.map((field) => {
    const figure = Number(/^(\d{1,2})\+?$/.exec(row.value(field))?.[1]);
    return figure <= 20 ? figure : 0;
  });
  const text = cells.map(({ label, value }) => `${label} ${value}`).join(", ");
  if (death && wands && paralysis && breath && spells) {
    actor.saves = [death, wands, paralysis, breath, spells];
    actor.origins.saves = text;
  } else {
    draft.notes.push(text);
    actor.warnings.push(message("Doubt.SomeSaves", { text }));
  }
}

/** A label that gives the unit settles what a lone figure leaves open. */
function readRate(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const [turn, round] = [row.cell("moveTurn"), row.cell("moveRound")];
  const cell = [round, turn].find((one) => one && /^\d{1,4} ?(?:'|ft\.?)?$/.test(one.value));
  if (!cell) {
    readMove(draft);
    if (round) draft.notes.push(shown(round));
    return;
  }
  const feet = parseInt(cell.value);
  actor.move = cell === round ? feet : third(feet);
  actor.moveText = draft.field("move")?.value ?? cell.value;
  actor.origins.move = shown(cell);
}

/** What only flies or swims has a walk of 0. */
function readOtherMode(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const mode = row.cells.find(({ field, label, value }) => !field && OTHER_MODE.test(label) && /^[1-9]/.test(value));
  if (!mode || actor.move !== 0) return;
  const isByRound = row.cell("moveRound") !== undefined || draft.isBasicFantasy;
  const movement = readMovement(mode.value);
  actor.move = isByRound ? parseInt(mode.value) : (movement?.feetPerRound ?? 0);
  actor.moveText = mode.value;
  actor.origins.move = shown(mode);
  if (!isByRound && movement?.form === "ambiguous")
    actor.warnings.push(message("Doubt.MoveUnit", { text: quote(shown(mode)), feet: actor.move }));
}

export function readFigures(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  for (const step of [readDice, readHitPoints, readSaves]) step(draft);
  // Of a range, nothing says which end goes with the hit dice that were taken.
  const ranged = row.all("thac0").find(({ value }) => /^\d+ ?(?:-|to) ?\d/.test(value));
  if (ranged) draft.unread(shown(ranged));
  else readThac0(draft);
  readRate(draft, row);
  readOtherMode(draft, row);
  readFiveSaves(draft, row);
  const current = row.value("currentHp");
  if (/^-?\d{1,4}$/.test(current) && row.cell("hp") && actor.hp?.length === 1) actor.currentHp = Number(current);
}
