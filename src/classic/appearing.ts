import { readDamage } from "../rules/dice/printed-dice.ts";

const plain = (text: string): string =>
  text
    .replace(/[‐-―−]/g, "-")
    .replace(/×/g, "x")
    .trim();

/** The dice of a printed number appearing. Of "1-6 (2-12)" the first is for wanderers, unless it is 0. */
export function appearingDice(printed: string): string | undefined {
  const figures = plain(printed)
    .split(/[(/]/)
    .map((part) => readDamage(part.trim())?.formula);
  return figures.find((formula) => formula !== "0");
}

/** Splits off the number that starts a text, as in "2d4 goblins". "10 feet ahead" has none: a plain figure must stand alone. */
export function leadingNumber(text: string): { dice?: string; rest: string } {
  const read = readDamage(plain(text).replace(/^\[\[(?:\/\w+ )?(.*?)\]\]/, "$1"));
  const isNumber = read && (read.formula.includes("d") || /^(?:$|[.,;:])/.test(read.rest));
  return isNumber ? { dice: read.formula, rest: read.rest.replace(/^[.,;:]\s*/, "") } : { rest: text.trim() };
}
