export const ARMOR_CHECK_SETTINGS = ["offer", "roll", "off"] as const;

/** The world settings and combat state under which a roll is made. */
export interface Table {
  /** R23. */
  armorChecks: (typeof ARMOR_CHECK_SETTINGS)[number];
  /** R23. A class that casts in armour in D&D needs no casting check. */
  armoredCasters: boolean;
  /** Identifies the current turn of the current combat; blank outside combat. */
  turn: string;
  /** The combat turn's number, from 1; 0 outside combat. */
  round: number;
  /** The UUIDs of those whose players roll their own saves. */
  ownSavers: readonly string[];
}
