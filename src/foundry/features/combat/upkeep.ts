import { perform } from "../../core/writer/perform.ts";

/** Turns that have begun but not been passed. Stepping back and forth through the rounds owes none. */
export function turnsOwed(combat: Combat.Implementation): number {
  return Math.max(0, combat.round - (combat.getFlag("simgens", "lastRound") ?? 1));
}

/** Has the active GM pass every turn that is owed, as several are after an absence. Says whether there were any. */
export async function catchUp(combat: Combat.Implementation): Promise<boolean> {
  const isOwed = turnsOwed(combat) > 0;
  return game.user.isActiveGM && (await perform("passTurns", { combat: combat.id ?? "" })) && isOwed;
}
