import type { Edition } from "../../classic/actor.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { message, type Message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import type { Context } from "../reader.ts";
import { keyOf } from "./aliases.ts";
import type { AcScale } from "./armor-class.ts";
import { shown, type MappedCell, type MappedRow } from "./record.ts";

export interface Game {
  edition: Edition;
  editionReason?: Message;
  isClone?: boolean;
}

const NAMED: readonly (readonly [RegExp, Game])[] = [
  [/\b(?:ad ?n? ?d ?)?(?:2e|2nd ed\w*)\b|\bad ?n? ?d ?2\b/, { edition: "adnd2e" }],
  [/\bosric\b/, { edition: "adnd1e", isClone: true }],
  [/\bad ?n? ?d(?: ?1e?)?\b|\b1e\b|\b1st ed/, { edition: "adnd1e" }],
  [/\b(?:rc|becmi|cyclopedia|mentzer)\b/, { edition: "rc" }],
  [/\b(?:b ?x|moldvay)\b/, { edition: "bx" }],
  [
    /\b(?:ose|old school essentials|labyrinth lord|bfrpg|basic fantasy|swords (?:and )?wizardry|holmes)\b/,
    { edition: "bx", isClone: true },
  ],
];

const LATER =
  /^(?:npc)?(?:cr|challenge|challengerating|proficiencybonus|passive(?:perception|wisdom)|(?:saves?)?(?:fort|fortitude)|(?:saves|savingthrows)(?:dex|dexterity)|spellsavedc|flatfooted(?:ac)?|touchac)$/;
const SECOND = /^(?:climateterrain|activitycycle|organi[sz]ation|kit|nonweaponproficiencies)$/;
const ADVANCED =
  /^(?:frequency|pctinlair|psionics?|psionicability|magicresistance|mr|ppdm?|rsw|(?:saves?)?(?:rodstaff(?:or)?wand|paraly[sz]ationpoison\w*|partar))$/;
const BEST_BASIC_MORALE = 12;

export function gameNamed(text: string): Game | undefined {
  const words = text.toLowerCase().replace(/[^a-z\d]+/g, " ");
  return NAMED.find(([pattern]) => pattern.test(words))?.[1];
}

/** The label that shows records to be of D&D's third edition or later. */
export function laterSign(rows: readonly MappedRow[]): string | undefined {
  if (rows.some((row) => row.all("thac0", "saveDeath", "morale").length > 0)) return undefined;
  const cells = rows[0]?.cells ?? [];
  // No classic game gives a monster a speed in feet and all six scores, but no saves.
  const isModern = ({ label, value }: MappedCell): boolean => /^speed/i.test(label) && /^\d+ ?ft/.test(value);
  const hasScores = rows[0]?.all(...ABILITIES).length === ABILITIES.length && rows[0].all("save", "class").length === 0;
  return cells.find((cell) => LATER.test(keyOf(cell.label)) || (hasScores && isModern(cell)))?.label;
}

function showsSecond({ field, label, value }: MappedCell): boolean {
  if (field === "morale")
    return !value.includes("%") && [...value.matchAll(/\b\d\d\b/g)].some(([n]) => +n > BEST_BASIC_MORALE && +n <= 20);
  return SECOND.test(keyOf(label)) || (field === "class" && /^(?:mage|priest|specialist)\b/i.test(value));
}

function showsAdvanced({ field, label, value }: MappedCell, row: MappedRow): boolean {
  if (field === "exceptionalStrength") return /[1-9]|^00$/.test(value);
  if (field === "str") return /^18 ?[/(.] ?\d\d/.test(value) && !/^18\.00$/.test(value);
  if (ADVANCED.test(keyOf(label))) return true;
  // Swords & Wizardry moves in inches too, and Labyrinth Lord has the longer alignments, but both print a save.
  if (row.cell("save")) return false;
  if (field === "move") return /^(?:\d{1,2} ?["”″]|(?:3|6|9|12|15|18|24)(?:$|,))/.test(value);
  if (field === "alignment") return /^(?:[LC][GNE]|N[GE])\b|\b(?:good|evil)\b/i.test(value);
  if (field === "race")
    return (
      /^half[- ]?(?:elf|orc)|^gnome/i.test(value) ||
      (/^(?:elf|dwarf|halfling)$/i.test(value) && /fighter|thief|cleric|magic/i.test(row.value("class")))
    );
  return field === "class" && /paladin|ranger|illusionist|assassin|monk|cavalier|[a-z\d] ?\/ ?[a-z]/i.test(value);
}

/** One edition for a set of records: the user's, the file's name, else what their labels and figures show (R8). */
export function gameOf(rows: readonly MappedRow[], { scale }: AcScale, { file, edition }: Context): Game {
  if (edition) return { edition };
  const name = file.split(/[\\/]/).at(-1) ?? "";
  const named = gameNamed(name);
  const by = (game: Game, test: (cell: MappedCell, row: MappedRow) => boolean): Game | undefined => {
    for (const row of rows) {
      const cell = row.cells.find((one) => test(one, row));
      if (cell) return { ...game, editionReason: message("Record.EditionBy", { text: quote(shown(cell)) }) };
    }
    return undefined;
  };
  if (named) return { ...named, editionReason: message("Record.EditionByName", { file: quote(name) }) };
  if (scale !== "descending") return { edition: "bx", isClone: true, editionReason: message("Record.EditionByAc") };
  const savesAs = by({ edition: "rc" }, ({ field, value }) => field === "save" && /^(?!D ?\d+\W+W)[a-z]/i.test(value));
  return (
    by(
      { edition: "bx", isClone: true },
      ({ field, value }) => field === "ascendingAc" || (field === "ac" && value.includes("[")),
    ) ??
    savesAs ??
    by(
      { edition: "adnd2e" },
      (cell, row) => showsSecond(cell) && (cell.field !== "class" || row.cells.some((one) => showsAdvanced(one, row))),
    ) ??
    by({ edition: "adnd1e" }, showsAdvanced) ??
    by({ edition: "bx", isClone: true }, ({ field }) => field === "save") ??
    by({ edition: "bx" }, ({ field }) => field === "saveDeath") ??
    by({ edition: "adnd1e" }, ({ field, value }) => field === "ac" && value === "10") ?? {
      edition: "rc",
      editionReason: message("Record.EditionUnknown"),
    }
  );
}
