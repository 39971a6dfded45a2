import type { CreatureData } from "../model/stored.ts";
import type { Roster } from "./roster.ts";
import { withSameWounds } from "./update.ts";

type HitPoints = CreatureData["hp"];

/** What an actor gives its tokens. */
export interface Issue {
  max: number;
  roster?: Roster | null;
}

/** Null for one whose hit points are rolled. */
function printed({ max, roster }: Issue): (number | null)[] {
  const rest = roster?.dice?.average === max ? null : max;
  return Array.from({ length: roster?.count ?? 1 }, (_, index) => roster?.hp[index] ?? rest);
}

function nextMax(name: string, max: number, old: (number | null)[], next: (number | null)[]): number {
  // With one more or fewer, a place in the list no longer says who is who.
  if (old.length !== next.length && next.includes(max)) return max;
  const own = (Number(/\d+$/.exec(name)?.[0]) - 1) % old.length;
  const [only, ...others] = new Set(old[own] === max ? [next[own]] : next.filter((_, index) => old[index] === max));
  return others.length > 0 ? max : (only ?? max);
}

/**
 * An unlinked token's own hit points, once its actor's have changed; nothing if they stay. A maximum that was rolled or
 * set by hand stays, and wounds always do.
 */
export function tokenHitPoints(
  name: string,
  own: Partial<HitPoints>,
  old: Issue,
  next: Issue,
): Partial<HitPoints> | undefined {
  if (own.value === undefined) return undefined;
  const from = own.max ?? old.max;
  const to = own.max === undefined ? next.max : nextMax(name, own.max, printed(old), printed(next));
  if (from === to) return undefined;
  const hp = withSameWounds({ value: own.value, max: from }, to);
  return own.max === undefined ? { value: hp.value } : hp;
}

/** What an update made of one token's own hit points. */
export type TokenMove = Record<"from" | "to", Partial<HitPoints>>;

/** A token's own hit points with an update taken back. Wounds since then stay, and so does a maximum set since. */
export function movedBack(
  own: Partial<HitPoints>,
  { from, to }: TokenMove,
  actorMax: number,
): Partial<HitPoints> | undefined {
  if (own.value === undefined || from.value === undefined || to.value === undefined || own.max !== to.max)
    return undefined;
  return { ...from, value: Math.min(from.value + own.value - to.value, Math.max(from.value, from.max ?? actorMax)) };
}
