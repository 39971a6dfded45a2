import { SPELL_LISTS, type SpellList } from "../../classic/items.ts";
import { words } from "../../classic/names.ts";
import { findSpell } from "../../classic/spells.ts";
import { message } from "../../shared/message.ts";
import type { Character, Work } from "../character.ts";
import { isNone, linesOf, type Parser } from "../interview.ts";
import type { Subject } from "../subject.ts";
import { keyOf, marksIn, numberIn, type Mark, type TableRow } from "../tables/table.ts";

const LISTS = { cleric: "cleric", druidic: "druid", magical: "magic-user" } as const;
const LISTS_OF_CLASS: Record<string, SpellList[] | undefined> = {
  cleric: ["cleric"], paladin: ["cleric"], druid: ["druidic"], bard: ["druidic", "magical"], ranger: ["druidic", "magical"],
  "magic-user": ["magical"], illusionist: ["magical"], "battle mage": ["magical"], "blood mage": ["magical"],
}; // prettier-ignore
const HIGHEST_LEVEL = 9;
const MOST_SUGGESTED = 8;
const SMALL_WORDS = ["of", "to", "from", "the", "and", "or", "s"];

type Spell = Subject["spells"][number];

const levelOf = (row: TableRow): number => numberIn(row.level) ?? 0;
/** "Tenser's Floating Disc" is listed without its inventor in some books. */
const spellKey = (name = ""): string =>
  keyOf(name.replace(/^\p{L}+['’]s /u, "").replace(/(?<=\d)\W*(?:ft|foot)?\W*r(?:ad(?:ius)?)?\b\.?/i, " radius"));

interface Placed {
  list: SpellList;
  /** The source's spell level, or else AD&D 1e's. */
  level?: number;
  /** Its name in the Players Handbook or Unearthed Arcana, if it is there. */
  official?: string;
}

function placed({ subject, made }: Work, spell: Spell): Placed {
  const own = made.classes.flatMap(({ name }) => LISTS_OF_CLASS[name] ?? []);
  const isIllusionist = subject.classes.some(({ name }) => name === "illusionist");
  const find = (list: SpellList): ReturnType<typeof findSpell> => findSpell(list, spell.name, "adnd1e", isIllusionist);
  const list = spell.list ?? [...own, ...SPELL_LISTS].find(find) ?? own[0] ?? "magical";
  const found = find(list);
  const isOfficial = found?.family === "advanced" && !found.shelf.startsWith("later");
  return { list, level: spell.level ?? found?.level, official: isOfficial ? found.name : undefined };
}

function suggestions(name: string, rows: readonly TableRow[]): TableRow[] {
  const stems = (text = ""): string[] =>
    words(text)
      .filter((word) => !SMALL_WORDS.includes(word))
      .map((word) => word.slice(0, 5));
  const wanted = stems(name);
  const likeness = (row: TableRow): number => stems(row.spell).filter((stem) => wanted.includes(stem)).length;
  return rows
    .filter((row) => !row.restricted && likeness(row) > 0)
    .sort((a, b) => likeness(b) - likeness(a) || levelOf(b) - levelOf(a))
    .slice(0, MOST_SUGGESTED);
}

function convertSpell(work: Work, spell: Spell): Character["spells"][number] {
  const { ask, tables } = work;
  const { name } = spell;
  const { list, official, ...known } = placed(work, spell);
  const level =
    known.level ??
    ask.number({ id: `spellLevel/${list}/${name}`, label: message("Hack.ask.spellLevel", { name }) }, 0, HIGHEST_LEVEL);
  if (level === undefined) return { was: name, marks: [] };

  const onList = tables.rows("spells").filter((row) => row.list?.toLowerCase() === LISTS[list]);
  const fits = (row: TableRow): boolean => levelOf(row) <= level;
  // A spell may be listed twice, the second time at another level for specialists.
  const bestFirst = (a: TableRow, b: TableRow): number =>
    Number(fits(b)) - Number(fits(a)) ||
    Number(Boolean(a.restricted)) - Number(Boolean(b.restricted)) ||
    levelOf(a) - levelOf(b);
  const called = (text = ""): TableRow[] => onList.filter((row) => keyOf(row.spell) === keyOf(text)).sort(bestFirst);
  const keys = [keyOf(name), spellKey(name), spellKey(official ?? name)];
  const renamed = tables
    .rows("renamedSpells")
    .find((row) => row.list?.toLowerCase() === LISTS[list] && keys.includes(spellKey(row.spell)));
  const namesakes = [...new Set(keys)].flatMap((key) =>
    onList.filter((row) => keyOf(row.spell) === key).sort(bestFirst),
  );
  const obvious = [...namesakes, ...(renamed ? called(renamed.becomes) : [])];
  const usual = obvious.find(fits);

  const parse: Parser<{ name: string; row?: TableRow } | null> = (text) => {
    if (isNone(text)) return { value: null };
    const [row] = called(text);
    return row && !fits(row)
      ? { fault: message("Hack.fault.higher", { level: levelOf(row), most: level }) }
      : { value: { name: row?.spell ?? text, row } };
  };
  const options = [...new Set([...(usual ? [usual] : []), ...suggestions(name, onList.filter(fits))])].map((row) => ({
    value: row.spell ?? "",
    label: message("Class.levelOnly", { level: levelOf(row) }),
  }));
  const marks: Mark[] = usual ? [...marksIn(usual), ...(namesakes.includes(usual) ? [] : marksIn(renamed))] : [];
  const label = message("Hack.ask.spell", { name, level });
  const book = usual ? undefined : message("Hack.book.agreed");
  const chosen = ask.ask(
    { id: `spell/${list}/${name}`, kind: "text", label, book, usual: usual?.spell, options, marks },
    parse,
  );

  const [tooHigh] = usual ? [] : obvious;
  if (tooHigh) ask.say("note", message("Hack.tooHigh", { name: tooHigh.spell ?? "", level: levelOf(tooHigh) }));
  if (chosen && !chosen.row) ask.say("task", message("Hack.checkSpell", { name: chosen.name, level }));
  if (chosen?.row?.restricted) ask.say("task", message("Hack.restrictedSpell", { name: chosen.name }));
  if (chosen !== null && !official) ask.say("task", message("Hack.unofficialSpell", { name }));
  const isUsual = chosen?.name === usual?.spell;
  if (usual && !usual.restricted && chosen !== undefined && !isUsual && namesakes.includes(usual))
    ask.say("warning", message("Hack.mustTake", { name: usual.spell ?? "" }));
  return {
    was: name,
    becomes: chosen === null ? "" : chosen?.name,
    level: chosen?.row && levelOf(chosen.row),
    marks: isUsual ? marks : [],
  };
}

/** Step 17. */
export function convertSpells(work: Work): void {
  const { subject, ask, made } = work;
  ask.say("note", message("Hack.spellsHint"));
  const missed = linesOf(ask.text({ id: "moreSpells", label: message("Hack.ask.moreSpells"), usual: "" }, "lines"));
  const more = [...new Set(missed)].filter((name) => !subject.spells.some((spell) => spell.name === name));
  made.spells = [...subject.spells, ...more.map((name) => ({ name }))].map((spell) => convertSpell(work, spell));
}
