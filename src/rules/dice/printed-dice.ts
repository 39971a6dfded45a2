import { memoize } from "../../shared/memoize.ts";
import { diceForRange, diceFormula } from "./dice.ts";

/** Rejects a signed number that isn't added to the dice, as in "+2 to hit" or "+ 1 level". */
const NO_ADDEND = String.raw`(?![\dd]|-\d| ?(?:to hit|vs|(?:energy )?level|(?:points?|pts?|hp) (?:of (?!damage)|per )))`;
const ADDEND = String.raw`(?: ?([+-]) ?(\d{1,3})${NO_ADDEND})?`;
const RANGE = new RegExp(String.raw`^(\d{1,3}) ?(?:-{1,2}|to) ?(\d{1,3})(?![\dd])${ADDEND}`, "i");
const FORMULA = new RegExp(String.raw`^\d{0,3}d\d{1,3}(?: ?[+-] ?(?:\d{0,3}d\d{1,3}|\d{1,3}${NO_ADDEND})){0,5}`, "i");
const TENFOLD = /^ ?[x*] ?(10{1,2})(?!\d)/i;
const FLAT = /^(\d{1,3})(?![\d'%/-])(?: ?(?:hp|hit points?|points?|pts?)\b\.?)?/i;

/** Reads "2-8", "1-8+1", "1d4 - 1" or "1 hp" from the start of a text, and gives back the rest. */
export function readDamage(text: string): { formula: string; rest: string } | undefined {
  const [printed, spelled] = spell(text) ?? [];
  if (!printed || !spelled) return undefined;
  const after = text.slice(printed.length);
  const [multiplied = "", factor] = TENFOLD.exec(after) ?? [];
  const formula = diceFormula(factor ? `${/[+-]/.test(spelled) ? `(${spelled})` : spelled}*${factor}` : spelled);
  return formula === undefined ? undefined : { formula, rest: after.slice(multiplied.length).trim() };
}

function spell(text: string): [printed: string, formula: string] | undefined {
  const [range, low, high, sign = "", addend = "0"] = RANGE.exec(text) ?? [];
  if (range) {
    const dice = diceForRange(Number(low), Number(high), Number(sign + addend));
    return dice === undefined ? undefined : [range, dice];
  }
  const formula = FORMULA.exec(text)?.[0];
  if (formula) return [formula, formula];
  const [flat, points = ""] = FLAT.exec(text) ?? [];
  return flat ? [flat, points] : undefined;
}

const HAS_RANGE = /(?<![\dd])\d+ ?(?:-{1,2}|to) ?\d+(?![\dd])/i;
const MULTIPLIED = /^\(?(.+?)\)? ?[x*] ?(\d+)$/i;

function rangeSum(text: string): string | undefined {
  const { formula = "", rest = "" } = readDamage(text) ?? {};
  return formula.includes("d") && /^(?:$|[+-])/.test(rest) && !HAS_RANGE.test(rest) ? formula + rest : undefined;
}

/**
 * Returns the formula for text that a user typed, or undefined if it is not all dice. Every dice field uses this, so
 * "2-12" means 2d6, as it does in an import, and never a subtraction.
 */
export const readDice = memoize((typed): string | undefined => {
  const text = typed
    .trim()
    .replace(/[‐-―−]/g, "-")
    .replace(/×/g, "x");
  if (text.replace(/^\( ?/, "").search(HAS_RANGE) !== 0) {
    const read = readDamage(text);
    return diceFormula(text) ?? (read?.rest === "" ? read.formula : undefined);
  }
  const [, inner = text, factor] = MULTIPLIED.exec(text) ?? [];
  const sum = rangeSum(inner.trim());
  return sum && diceFormula(factor ? `${/[+-]/.test(sum) ? `(${sum})` : sum}*${factor}` : sum);
});
