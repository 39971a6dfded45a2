/** THAC0 is this less the fighting ability. */
export const UNTRAINED_THAC0 = 20;

export const SAVE_KEYS = ["death", "device", "transformation", "avoidance", "sorcery"] as const;

/** What DEX takes off AC: less than in B/X. */
export function defenceAdjustment(dexterity = 10): number {
  if (dexterity <= 6) return dexterity <= 3 ? -2 : -1;
  if (dexterity >= 15) return dexterity >= 18 ? 2 : 1;
  return 0;
}

/** Returns the THAC0 that means "not filled in". A fighting ability of 0 is real only up to 2 levels or hit dice. */
export function untouchedThac0(levelOrDice = 0): number | undefined {
  return levelOrDice > 2 ? UNTRAINED_THAC0 : undefined;
}
