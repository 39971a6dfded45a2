import { perform } from "../../core/writer/perform.ts";

/** Returns how many combat turns still need their upkeep. Stepping back and forward through rounds adds none. */
export function turnsOwed(combat: Combat.Implementation): number {
  return Math.max(0, combat.round - (combat.getFlag("simgens", "lastRound") ?? 1));
}

/** On the active GM's client, runs the upkeep of every turn that is owed. Returns whether there was any. */
export async function catchUp(combat: Combat.Implementation): Promise<boolean> {
  const isOwed = turnsOwed(combat) > 0;
  return game.user.isActiveGM && (await perform("passTurns", { combat: combat.id ?? "" })) && isOwed;
}
