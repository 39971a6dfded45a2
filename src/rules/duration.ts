import { diceFormula } from "./dice.ts";

/** R39. */
export const SECONDS_IN_A_TURN = 3;

/** R39, in combat turns: a D&D round is one, and a D&D turn is ten minutes. */
const UNITS = { round: 1, minute: 20, turn: 200, hour: 1200, day: 28_800 };

/** `fixed`, plus a roll of `dice` times `unit`. */
export interface Duration {
  fixed: number;
  dice: string;
  unit: number;
}

const UNIT = "(round|minute|turn|hour|day)s?";
const AMOUNT = String.raw`(\d*d\d+(?: ?\+ ?\d+)?|\d+-\d+|\d+)`;
const PER_LEVEL = String.raw`(?: ?/ ?| per )(?:caster(?:'s)? )?level(?: of (?:the )?caster)?`;
const BASE = new RegExp(String.raw`^${AMOUNT} ${UNIT}(?: ?(?:\+|plus) ?(\d+)(?: ${UNIT})?${PER_LEVEL})?$`);
const BY_LEVEL = new RegExp(String.raw`^(\d+) ${UNIT}${PER_LEVEL}$`);

const turnsIn = (unit = ""): number => Object.entries(UNITS).find(([name]) => name === unit)?.[1] ?? 1;

/** "2-8" is 2d4, and "2-5" is 1d4+1. */
function rangeAsDice(low: number, high: number): string {
  return low > 0 && high % low === 0 ? `${low}d${high / low}` : `1d${high - low + 1}+${low - 1}`;
}

/** R39. Nothing for a duration that isn't a plain span of time, such as "Permanent" or "Concentration". */
export function durationOf(text: string, level: number): Duration | undefined {
  const plain = text
    .toLowerCase()
    .replace(/\([^()]*\)/g, "")
    .replace(/[–−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  const [, each, eachUnit] = BY_LEVEL.exec(plain) ?? [];
  if (each) return { fixed: Number(each) * level * turnsIn(eachUnit), dice: "", unit: 1 };

  const [, amount, unitName, more = "0", moreUnit = unitName] = BASE.exec(plain) ?? [];
  if (!amount) return undefined;
  const unit = turnsIn(unitName);
  const fixed = Number(more) * level * turnsIn(moreUnit);
  if (/^\d+$/.test(amount)) return { fixed: fixed + Number(amount) * unit, dice: "", unit };
  const [low, high] = amount.split("-").map(Number);
  const dice = diceFormula(low !== undefined && high !== undefined ? rangeAsDice(low, high) : amount);
  return dice ? { fixed, dice, unit } : undefined;
}
