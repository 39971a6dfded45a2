import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { readAttacks, withSharedParalysis } from "../stat-block/attacks.ts";
import type { Draft } from "../stat-block/draft.ts";
import { readGear } from "../stat-block/gear.ts";
import { readSpells } from "../stat-block/spells.ts";
import { isNothing } from "./cells.ts";
import { MappedRow, shown, type Cell } from "./record.ts";

function joined(cells: readonly Cell[], separator: string): string {
  return cells.flatMap(({ value }) => (isNothing(value) ? [] : value)).join(separator);
}

/** Where each damage names its attack, as in "1d6 claw, 2d8 hug", the names pair them and their order doesn't. */
function pairedByName(attacks: string, damage: string): string | undefined {
  const left = damage.split(/, | or /);
  if (left.length < 2 || /[()/]/.test(attacks + damage)) return undefined;
  const pieces = attacks.split(/(, | or | \+ | and )/).map((piece, at) => {
    if (at % 2 === 1) return piece === " or " ? piece : ", ";
    const name = piece.replace(/^\d+ /, "").toLowerCase();
    const stem = [name, name.replace(/s$/, "")].find((one) =>
      left.some((part) => part.toLowerCase().endsWith(` ${one}`)),
    );
    const [part] = stem
      ? left.splice(
          left.findIndex((one) => one.toLowerCase().endsWith(` ${stem}`)),
          1,
        )
      : [];
    return stem && part ? `${piece} (${part.slice(0, -stem.length - 1)})` : undefined;
  });
  return left.length === 0 && pieces.every(Boolean) ? pieces.join("") : undefined;
}

export function readWeapons(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const cells = row.all("attackCount", "attacks", "damage", "weapon");
  const listed = cells.flatMap(({ items }) => items ?? []);
  const lacksDamage =
    listed.every((item) => item.type === "weapon" && !item.damage) && row.cell("damage") !== undefined;
  if (listed.length > 0 && !lacksDamage) {
    actor.items.push(...listed);
    const blows = row.all("attacks", "damage");
    // A list of carried weapons doesn't stand for a bite that is given beside it.
    if (row.cell("attacks") && !blows.some(({ items }) => items) && blows.some(({ value }) => /\d[d-]\d/.test(value))) {
      readWeapons(draft, new MappedRow(cells.filter(({ items }) => !items)));
      return;
    }
    draft.notes.push(...cells.filter(({ items }) => !items).map(shown));
    return;
  }
  // A weapon beside a damage is the attack; without one it is only carried.
  const isArmed = !row.cell("attacks") && row.cell("damage") !== undefined && row.cell("weapon") !== undefined;
  const separator = isArmed ? " or " : "/";
  const blows = listed.flatMap((item) => (item.type === "weapon" ? `${item.attacks ?? 1} ${item.name}` : []));
  const named = blows.join(separator) || joined(row.all(isArmed ? "weapon" : "attacks"), separator);
  const count = joined(row.all("attackCount"), "/");
  const isOneKind = /^\d+$/.test(count) && /^[\p{L} -]+$/u.test(named) && !/ (?:or|and) /i.test(named);
  const entry = isOneKind ? `${count} ${named}` : named || count;
  if (named && count && !isOneKind) draft.notes.push(...row.all("attackCount").map(shown));
  const damage = joined(row.all("damage"), separator);
  const paired = pairedByName(entry, damage);
  const { weapons, features, isDoubtful } = paired ? readAttacks(paired, "") : readAttacks(entry, damage);
  // "Bite + hug" may hang on a hit, and "club or fist, bite" groups either way.
  const isLoose = paired !== undefined && / \+ | or .*, /.test(entry);
  actor.items.push(...withSharedParalysis(weapons, actor.name), ...features);
  if (!isArmed) for (const { value } of row.all("weapon")) readGear(value, actor);
  if (!isDoubtful && !isLoose) return;
  const text = cells.map(shown).join("; ");
  draft.notes.push(text);
  actor.warnings.push(message("Doubt.Attacks", { text: quote(text) }));
}

export function readLists(draft: Draft, row: MappedRow): void {
  const { actor } = draft;
  const specials = new Set<string>();
  for (const cell of row.all("gear", "spells", "special")) {
    const { field, label, value, items } = cell;
    if (isNothing(value) || /^standard$/i.test(value)) continue;
    if (field === "gear") readGear(/^(?:yes|y|x|true)$/i.test(value) ? label : value, actor);
    else if (field === "spells") {
      const spells = /^(?:yes|true)$/i.test(value) ? [] : readSpells(value);
      actor.items.push(...spells);
      if (spells.length === 0) draft.notes.push(shown(cell));
    } else if (items) actor.items.push(...items);
    else if (!specials.has(value.toLowerCase())) {
      specials.add(value.toLowerCase());
      const name = /^\d/.test(value) ? `${label} ${value}` : value.split(/ ?[(:]/, 1)[0] || value;
      actor.items.push({ type: "feature", name: quote(name), description: shown(cell) });
    }
  }
}
