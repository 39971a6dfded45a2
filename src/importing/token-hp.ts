import type { CreatureData } from "../model/stored.ts";
import type { Roster } from "./roster.ts";
import { withSameWounds } from "./update.ts";

type HitPoints = CreatureData["hp"];

/** The hit points and roster that an actor's tokens are made from. */
export interface TokenSource {
  max: number;
  roster?: Roster | null;
}

/** Returns each token's maximum hit points, or null if they are rolled. */
function printed({ max, roster }: TokenSource): (number | null)[] {
  const rest = roster?.dice?.average === max ? null : max;
  return Array.from({ length: roster?.count ?? 1 }, (_, index) => roster?.hp[index] ?? rest);
}

function nextMax(name: string, max: number, old: (number | null)[], next: (number | null)[]): number {
  // If the number of creatures has changed, an index no longer identifies the same creature.
  if (old.length !== next.length && next.includes(max)) return max;
  const own = (Number(/\d+$/.exec(name)?.[0]) - 1) % old.length;
  const [only, ...others] = new Set(old[own] === max ? [next[own]] : next.filter((_, index) => old[index] === max));
  return others.length > 0 ? max : (only ?? max);
}

/**
 * Returns an unlinked token's new hit points after its actor's have changed, or undefined for no change. Wounds are
 * kept, and so is a maximum that was rolled or set by hand.
 */
export function tokenHitPoints(
  name: string,
  own: Partial<HitPoints>,
  old: TokenSource,
  next: TokenSource,
): Partial<HitPoints> | undefined {
  if (own.value === undefined) return undefined;
  const from = own.max ?? old.max;
  const to = own.max === undefined ? next.max : nextMax(name, own.max, printed(old), printed(next));
  if (from === to) return undefined;
  const hp = withSameWounds({ value: own.value, max: from }, to);
  return own.max === undefined ? { value: hp.value } : hp;
}

/** One token's own hit points before and after an update. */
export type TokenMove = Record<"from" | "to", Partial<HitPoints>>;

/**
 * Undoes an update to a token's own hit points, keeping later wounds. Returns undefined if its maximum has changed
 * since.
 */
export function movedBack(
  own: Partial<HitPoints>,
  { from, to }: TokenMove,
  actorMax: number,
): Partial<HitPoints> | undefined {
  if (own.value === undefined || from.value === undefined || to.value === undefined || own.max !== to.max)
    return undefined;
  return { ...from, value: Math.min(from.value + own.value - to.value, Math.max(from.value, from.max ?? actorMax)) };
}
