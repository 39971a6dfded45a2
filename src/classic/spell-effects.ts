import { isAdvanced } from "../rules/creatures/adnd.ts";
import { NO_POWER, type Power } from "../rules/magic/power.ts";
import type { Edition } from "./actor.ts";
import { SPELL_LISTS, type ClassicSpell, type SpellList } from "./items.ts";
import { findSpell, spelling, type ListedSpell } from "./spells.ts";
import { ADND_SPELL_REACH } from "./tables/adnd-spell-reach.ts";
import {
  ADND_CLERIC_POWERS,
  ADND_SPELL_POWERS,
  BASIC_SPELL_POWERS,
  BX_SPELL_POWERS,
  SECOND_EDITION_POWERS,
  SPELL_POWERS,
  type ByHand,
  type PowerRow,
} from "./tables/spell-powers.ts";
import { SPELL_REACH, type SpellReach } from "./tables/spell-reach.ts";

export interface SpellEffect {
  range: string;
  power: Power;
  byHand?: ByHand;
}

const bySpelling = new WeakMap<object, Map<string, PowerRow>>();

export function rowNamed(table: Record<string, PowerRow>, name: string): PowerRow | undefined {
  const rows = bySpelling.get(table) ?? new Map(Object.entries(table).map(([listed, row]) => [spelling(listed), row]));
  bySpelling.set(table, rows);
  return rows.get(spelling(name));
}

/** Returns the tables of spell powers to search, the most specific first. */
function powerTables(edition: Edition, list: SpellList): Record<string, PowerRow>[] {
  return isAdvanced(edition)
    ? [
        ...(edition === "adnd2e" ? [SECOND_EDITION_POWERS] : []),
        ...(list === "cleric" ? [ADND_CLERIC_POWERS] : []),
        ADND_SPELL_POWERS,
        SPELL_POWERS,
      ]
    : [...(edition === "bx" ? [BX_SPELL_POWERS] : []), BASIC_SPELL_POWERS, SPELL_POWERS];
}

/** Returns a range and duration only from the edition's own table, since another edition's would usually be wrong. */
function reachOf(edition: Edition, { family, shelf, list, name, reverses }: ListedSpell): SpellReach | undefined {
  if (family === "advanced") return edition === "adnd1e" ? ADND_SPELL_REACH[shelf]?.[name] : undefined;
  return isAdvanced(edition) ? undefined : SPELL_REACH[list][reverses ?? name];
}

/** What a spell does, by its name. A range or duration that the source states comes before the table's. */
export function spellEffect(
  edition: Edition,
  list: SpellList,
  spell: Omit<ClassicSpell, "type">,
  isIllusionist = false,
): SpellEffect {
  const listed = [list, ...SPELL_LISTS]
    .map((each) => findSpell(each, spell.name, edition, isIllusionist))
    .find(Boolean);
  const row: PowerRow =
    [spell.name, listed?.name ?? ""]
      .flatMap((name) => powerTables(edition, list).map((table) => rowNamed(table, name)))
      .find(Boolean) ?? {};
  const reach = listed && reachOf(edition, listed);
  const { range = reach?.[0] ?? "", duration = reach?.[1] ?? "", byHand, ...power } = row;
  // Death and petrification ignore the stated duration, since a condition would otherwise end when the spell does.
  const isForGood = power.condition === "dead" || power.condition === "petrified";
  return {
    range: spell.range ?? range,
    power: { ...NO_POWER, ...power, duration: isForGood ? duration : (spell.duration ?? duration) },
    byHand,
  };
}
