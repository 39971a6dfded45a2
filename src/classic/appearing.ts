import { readDamage } from "../rules/dice/printed-dice.ts";

const plain = (text: string): string =>
  text
    .replace(/[‐-―−]/g, "-")
    .replace(/×/g, "x")
    .trim();

/** Returns the dice of a number appearing. For "1-6 (2-12)" it uses the first (wandering) figure, unless that is 0. */
export function appearingDice(printed: string): string | undefined {
  const figures = plain(printed)
    .split(/[(/]/)
    .map((part) => readDamage(part.trim())?.formula);
  return figures.find((formula) => formula !== "0");
}

/**
 * Splits off leading dice, as in "2d4 goblins". A plain number counts only if it stands alone, unlike "10 feet ahead".
 */
export function leadingNumber(text: string): { dice?: string; rest: string } {
  const read = readDamage(plain(text).replace(/^\[\[(?:\/\w+ )?(.*?)\]\]/, "$1"));
  const isNumber = read && (read.formula.includes("d") || /^(?:$|[.,;:])/.test(read.rest));
  return isNumber ? { dice: read.formula, rest: read.rest.replace(/^[.,;:]\s*/, "") } : { rest: text.trim() };
}
