/** A spell's castings since the last rest. */
export interface Castings {
  prepared: number;
  spent: number;
}

/**
 * R24. Returns how many more spells of one list and level can be cast before a rest. Castings count against the level,
 * so swapping a prepared spell restores none. `lost` counts castings of spells since removed from the sheet.
 */
export function slotsLeft(spells: readonly Castings[], slots: number, lost: number): number {
  const sum = (of: keyof Castings): number => spells.reduce((count, spell) => count + spell[of], 0);
  // A ring or a high WIS can allow more prepared spells than the table does. The sheet marks the excess.
  return Math.max(0, Math.max(slots, sum("prepared")) - sum("spent") - lost);
}
