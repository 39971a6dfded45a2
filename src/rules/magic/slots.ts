/** A spell's castings since the last rest. */
export interface Castings {
  prepared: number;
  spent: number;
}

/**
 * R24. How many more spells of one list and level can be cast before a rest. What is spent belongs to the level, so
 * preparing another spell in its place brings nothing back. `lost` were spent on spells that have left the sheet.
 */
export function slotsLeft(spells: readonly Castings[], slots: number, lost: number): number {
  const sum = (of: keyof Castings): number => spells.reduce((count, spell) => count + spell[of], 0);
  // More than the table's are prepared by one with a ring or a high WIS, and the sheet marks that.
  return Math.max(0, Math.max(slots, sum("prepared")) - sum("spent") - lost);
}
