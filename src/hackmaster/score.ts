/** In the order of a HackMaster sheet. */
export const SEVEN = ["str", "dex", "con", "int", "wis", "cha", "com"] as const;
export type HackAbility = (typeof SEVEN)[number];

/** A score in hundredths, so that sums are exact. 15/70 is 1570, and 8/00 is 900: its fraction is a full hundred. */
export type Score = number;
export type Scores = Partial<Record<HackAbility, Score>>;

export const POINT = 100;

/** `fraction` runs from 1 to 100. */
export function scoreOf(whole: number, fraction: number): Score {
  return whole * POINT + fraction;
}

export function wholeOf(score: Score): number {
  return Math.ceil(score / POINT) - 1;
}

export function formatScore(score: Score): string {
  return `${wholeOf(score)}/${String((score - wholeOf(score) * POINT) % POINT).padStart(2, "0")}`;
}

/** Parses a score such as "15/70". Only Comeliness can be under 1. */
export function readScore(text: string): Score | undefined {
  const [, whole, fraction] = /^(-?\d{1,2}) ?[/.] ?(\d\d|100)$/.exec(text.trim()) ?? [];
  return whole === undefined ? undefined : scoreOf(Number(whole), Number(fraction) || POINT);
}
