import type { FoundryDocument } from "../common/document.ts";
import { changed, type Change } from "../common/effects.ts";
import { setArmorClass } from "../common/figures.ts";
import type { Sheet } from "../common/system-reader.ts";

const UNARMORED = 10;

export function isEquipped({ system }: FoundryDocument): boolean {
  return system.text("location.state") === "equipped";
}

export function protectionOf({ system }: FoundryDocument): { kind: string; ac: number | undefined; plus: number } {
  const kind = system.text("protection.type") ?? "armor";
  return { kind, ac: system.number("protection.ac"), plus: system.number("protection.modifier") ?? 0 };
}

/** R29. Positive is better. */
function dexterityBonus(score = 10): number {
  return score >= 15 ? Math.min(4, score - 14) : Math.max(-4, Math.min(0, score - 7));
}

/** The stored figure is only the base: 10, or a monster's hide. */
export function readArmorClass({ system, items, actor }: Sheet, changes: readonly Change[]): void {
  const worn = items
    .filter((item) => item.type === "armor" && isEquipped(item))
    .map((item) => ({ ...protectionOf(item), isMagic: item.system.flag("attributes.magic") }));
  const of = (...kinds: string[]): typeof worn => worn.filter(({ kind }) => kinds.includes(kind));
  const path = "attributes.ac.value";
  const base = changed(system.number(path) ?? UNARMORED, path, changes);
  const body = Math.min(base, ...of("armor", "warding").map(({ ac = UNARMORED, plus }) => ac - plus));
  const shield = Math.max(0, ...of("shield").map(({ ac = 1, plus }) => ac + plus));
  // Rings and cloaks don't stack with each other or with magic armour.
  const ring = of("armor").some(({ isMagic }) => isMagic)
    ? 0
    : Math.max(0, ...of("ring", "cloak").map(({ plus }) => plus));
  const listed = of("armor", "warding", "shield", "ring", "cloak");
  const others = worn.reduce((sum, piece) => sum + (listed.includes(piece) ? 0 : piece.plus), 0);
  const bonus = shield + ring + others + dexterityBonus(actor.abilities.dex) + changed(0, "mods.ac.value", changes);
  setArmorClass(actor, Math.min(UNARMORED, body - bonus), worn.length > 0 ? "items" : path);
}
