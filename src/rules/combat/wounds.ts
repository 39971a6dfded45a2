import type { Effect } from "../creatures/effects.ts";

/** Proof that one row of one card was applied to this actor. */
export interface Receipt {
  /** The hit points really taken; negative where they were given. */
  amount: number;
  /** Later receipts have higher numbers. */
  order: number;
  /** It is kept, so that a row that was taken back can be told from one that is still to be applied. */
  isUndone: boolean;
  /** R36. What Medicine had settled before this healing, for an undo to put back. */
  verdicts: readonly Effect[];
}

/** By `receiptKey`. */
export type Receipts = Readonly<Record<string, Receipt>>;

/** Hit points and receipts change together, in one write, so a retry can't take damage twice. */
export interface Wounds {
  hp: number;
  receipts: Receipts;
}

/** It has no dot, which Foundry would read as a path. */
export function receiptKey(card: string, row: string): string {
  return `${card}_${row}`;
}

export function cardOfReceipt(key: string): string {
  return key.split("_")[0] ?? "";
}

/** Nothing for a row that was never applied, or was undone. */
export function receiptFor(receipts: Receipts, key: string): Receipt | undefined {
  return receipts[key]?.isUndone ? undefined : receipts[key];
}

/**
 * R29. The new hit points, and only the receipts that change. Hit points may go below zero, since R36 asks how far.
 * Nothing, if the row is already applied.
 */
export function applyDamage(
  { hp, receipts }: Wounds,
  key: string,
  { amount, verdicts = [] }: { amount: number; verdicts?: readonly Effect[] },
  maxHp: number,
): Wounds | undefined {
  if (receiptFor(receipts, key)) return undefined;
  const after = Math.min(hp - amount, Math.max(hp, maxHp));
  const order = Object.values(receipts).reduce((last, each) => Math.max(last, each.order), 0) + 1;
  return { hp: after, receipts: { [key]: { amount: hp - after, order, isUndone: false, verdicts } } };
}

/**
 * Gives back what was taken, so later hits stand. Healing since then can't lift it past the maximum: that healing would
 * have been wasted, so its receipt shrinks, and undoing it too still ends where things began.
 */
export function undoDamage({ hp, receipts }: Wounds, key: string, maxHp: number): Wounds | undefined {
  const undone = receiptFor(receipts, key);
  if (!undone) return undefined;
  const after = Math.min(hp + undone.amount, Math.max(hp, maxHp));
  const changed = { [key]: { ...undone, isUndone: true } };
  const healings = Object.entries(receipts).filter(([, { amount, isUndone }]) => amount < 0 && !isUndone);
  let wasted = hp + undone.amount - after;
  for (const [other, healing] of healings.sort(([, a], [, b]) => b.order - a.order)) {
    const taken = Math.min(wasted, -healing.amount);
    if (taken > 0) changed[other] = { ...healing, amount: healing.amount + taken };
    wasted -= taken;
  }
  return { hp: after, receipts: changed };
}
