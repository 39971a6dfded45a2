import type { Edition } from "../classic/actor.ts";
import { placeWeapon } from "../convert/weapons.ts";
import type { ItemRecord } from "../model/records.ts";
import { NEW_WEAPON_DAMAGE } from "../model/stored.ts";

/** Returns the table's stats for a weapon renamed to a listed name, or undefined if its skill or damage was edited. */
export function figuresForName(item: ItemRecord, name: string, edition?: Edition): object | undefined {
  if (item.type !== "weapon" || item.system.skill || name === item.trueName) return undefined;
  const before = placeWeapon({ type: "weapon", name: item.trueName }, edition);
  const {
    listed,
    stats,
    range: [short = null, medium = null, long = null] = [],
  } = placeWeapon({ type: "weapon", name }, edition);
  if (!listed || item.system.damage !== (before.listed ? before.stats.damage : NEW_WEAPON_DAMAGE)) return undefined;
  const { melee, missile, thrown, damage, bonus } = stats;
  return { melee, missile, thrown, damage, bonus, range: { short, medium, long } };
}
