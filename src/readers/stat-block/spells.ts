import { SPELL_LISTS, type ClassicSpell } from "../../classic/items.ts";
import { spellLevel } from "../../classic/spells.ts";
import { memoize } from "../../shared/memoize.ts";
import { compact } from "../values.ts";
import { splitOutside, trimmed } from "./brackets.ts";
import { ORDINALS } from "./class-levels.ts";

const MOST_WORDS = 6;
const LEVELS = ORDINALS.slice(0, 9);
const LEVEL_HEADING = new RegExp(
  String.raw`\(?\b((?:${LEVELS.join("|")})(?=[ -]level|:)|[1-9](?=st\b|nd\b|rd\b|th\b| ?:| - )|(?<=\()[1-9](?=\) [a-z])|(?:level|lvl) [1-9])(?:st|nd|rd|th)?(?:[ -]level)?(?: spells)?\)? ?[:-]?`,
  "i",
);

const isSpell = memoize((name) => SPELL_LISTS.some((list) => spellLevel(list, name) !== undefined));

/** Whether a line opens with a known spell, or with the rest of one that the line before began. */
export function opensWithSpell(before: string, line: string): boolean {
  const begun = before.split(/[,;:\n]/).at(-1) ?? "";
  const [opening = ""] = line.split(/[,;.(]/, 1);
  return [opening, `${begun} ${opening}`].some((run) => knownSpells(run.trim()));
}

/** Where the longest spell that opens at `start` ends, or `start` if none does. */
function spellEnd(words: readonly string[], start: number): number {
  let end = Math.min(words.length, start + MOST_WORDS);
  while (end > start && !isSpell(words.slice(start, end).join(" "))) end--;
  return end;
}

/** A list that has lost its commas comes apart if it is all known spells. */
function knownSpells(run: string): string[] | undefined {
  const words = run.split(" ");
  const names: string[] = [];
  for (let start = 0; start < words.length;) {
    const end = spellEnd(words, start);
    if (end > start) names.push(words.slice(start, end).join(" "));
    else if (words[start] !== "and") return undefined;
    start = Math.max(end, start + 1);
  }
  return names;
}

/** The known spells among the words of a sentence. */
export function spellsAmid(sentence: string): string[] {
  return sentence.split(/[,;:.()]/).flatMap((clause) => {
    const words = clause.trim().split(" ");
    const names: string[] = [];
    for (let start = 0; start < words.length;) {
      const end = spellEnd(words, start);
      if (end > start) names.push(words.slice(start, end).join(" "));
      start = Math.max(end, start + 1);
    }
    return names;
  });
}

/** One entry for each spell of "1st: sleep, shield (x2); 2nd: web". */
export function readSpells(list: string): ClassicSpell[] {
  const spells = new Map<string, ClassicSpell>();
  let level: number | undefined;
  list.split(LEVEL_HEADING).forEach((section, index) => {
    if (index % 2 === 1) {
      level = LEVELS.indexOf(section.toLowerCase()) + 1 || Number(section.at(-1));
      return;
    }
    for (const entry of splitOutside(section, /[;.]|,(?! ?\d+' ?r)|(?<=\)) /g)) {
      const times = /\(x? ?(\d) ?x?\)|\bx ?(\d)\b|^(\d) ?x? (?=[a-z])/i.exec(entry);
      const run = trimmed(entry.replace(times?.[0] ?? "", "").replace(/\([^()]*\)|\*|^(?:and|&) /g, ""));
      if (!/\p{L}{3}/u.test(run) || /^(?:none|nil)$/i.test(run)) continue;
      (knownSpells(run) ?? run.split(/ (?:and|or|&) /)).forEach((name, place, names) => {
        const added = place === names.length - 1 ? Number(times?.[1] ?? times?.[2] ?? times?.[3] ?? 1) : 1;
        const prepared = added + (spells.get(name.toLowerCase())?.prepared ?? 0);
        spells.set(name.toLowerCase(), compact({ type: "spell", name, level, prepared }));
      });
    }
  });
  return [...spells.values()];
}

/** The same for a list that may be bracketed, and mixed with other words. */
export function knownSpellsIn(text: string): ClassicSpell[] {
  const list = text.replace(/^[\s:;,-]+/, "").replace(/^\(([^()]*)\)\.?$/, "$1");
  return readSpells(list).filter(({ name }) => isSpell(name));
}
