/** Rolls a formula, and gives its total. */
export type Roller = (formula: string) => Promise<number>;

/** Well above any printed damage, and low enough that a typing slip can't hang a roll. */
const MOST_DICE = 200;

const TERM = String.raw`(?:\d{0,3}d[1-9]\d{0,2}|\d{1,5})`;
const SUM = String.raw`${TERM}(?:[+-]${TERM}){0,9}`;
const FORMULA = new RegExp(String.raw`^(?:${SUM}|(?:${TERM}|\(${SUM}\))\*\d{1,3})$`);

/**
 * The standard spelling of a dice formula ("d8 + 2" gives "1d8+2"), or nothing if the text is not one.
 * Only sums of dice and whole numbers pass, perhaps multiplied, so other text never reaches a dice roller.
 */
export function diceFormula(text: string): string | undefined {
  const compact = text
    .trim()
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/[x×]/g, "*")
    .replace(/ ?([-+*()]) ?/g, "$1");
  if (!FORMULA.test(compact)) return undefined;
  const formula = compact.replace(/(?<!\d)d/g, "1d");
  const dice = [...formula.matchAll(/(\d+)d/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  return dice <= MOST_DICE ? formula : undefined;
}
