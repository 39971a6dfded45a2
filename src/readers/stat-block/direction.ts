import { isOneOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import type { Context, Question } from "../reader.ts";
import type { Block } from "./blocks.ts";
import { printed } from "./draft.ts";

const DIRECTIONS = ["descending", "ascending20", "ascending19"] as const;

/** Which way a lone AC runs. Unarmoured is 11 where it is "ascending20", as in Basic Fantasy. */
export type Direction = (typeof DIRECTIONS)[number];

export interface Scale {
  direction: Direction;
  /** The user said so. */
  isSettled: boolean;
  /** It holds for figures of 10 or less too. */
  isForAll: boolean;
  /** The text's lone rates of movement are feet a round. */
  isByRound?: boolean;
}

export const WORST_DESCENDING = 10;

/** The armour class, where only one of its two forms is printed. */
function loneFigure({ fields }: Block): number | undefined {
  const value = fields.find(({ key }) => key === "ac")?.value ?? "";
  const [, first, second] = /^(-?\d{1,2})(?![\d%])\**(?: ?[[(/] ?(-?\d+))?/.exec(value) ?? [];
  const isPair = /^\S+ ?\[/.test(value) || Number(first) + Number(second) === 19;
  return first === undefined || isPair ? undefined : Number(first);
}

/** Old-School Essentials and Swords & Wizardry print saves as figures, and count up from 10. */
function countsFromTen({ fields }: Block): boolean {
  return fields.some(({ key, label, value }) => {
    if (key === "save") return /^(?:D ?)?\d{1,2}(?!\d|st|nd|rd|th|[ -]level)/.test(value);
    return key === "fiveSaves" || key === "ascendingAc" || /^(?:CL|HDE)\/XP|^challenge/i.test(label);
  });
}

const FEWEST_RATES = 5;

/** Rates by the turn are multiples of 30, so a text full of 20, 40 and 50 means its 30 and 60 by the round too. */
function movesByRound(blocks: readonly Block[]): boolean {
  const rates = blocks.flatMap(({ fields }) => {
    const feet = /^(\d{1,2}0) ?(?:'|ft|feet)(?! ?[(/])/.exec(
      fields.find(({ key }) => key === "move")?.value ?? "",
    )?.[1];
    return feet ? Number(feet) : [];
  });
  const byRound = rates.filter((feet) => feet < 90 && feet % 30 !== 0).length;
  return byRound >= FEWEST_RATES && byRound > 2 * rates.filter((feet) => feet >= 90).length;
}

/** Decides for a whole text, and asks where some block has nothing but an AC too high to be descending. */
export function scaleOf(
  blocks: readonly Block[],
  { answers, edition }: Context,
): { scale: Scale; question?: Question } {
  const lone = blocks.filter((block) => loneFigure(block) !== undefined);
  const high = lone.filter((block) => (loneFigure(block) ?? 0) > WORST_DESCENDING);
  const isAscendingGame = !edition?.startsWith("adnd") || high.length * 2 > lone.length;
  const upward = high.some(countsFromTen) || blocks.filter(countsFromTen).length * 2 > blocks.length;
  const guess = !isAscendingGame ? "descending" : upward ? "ascending19" : "ascending20";
  const answer = isOneOf(DIRECTIONS, answers.ac) ? answers.ac : undefined;
  // One text may mix games, so a low figure is turned round only where no figure is plainly descending.
  const isForAll = high.length > 0 && lone.every((block) => (loneFigure(block) ?? 0) >= WORST_DESCENDING - 1);
  const scale = {
    direction: answer ?? guess,
    isSettled: answer !== undefined,
    isByRound: movesByRound(blocks),
    isForAll: high.length === 0 ? answer !== undefined : isForAll && high.length * 2 > lone.length,
  };
  if (high.length === 0 && !answer) return { scale };
  const samples = (high.length > 0 ? high : lone)
    .slice(0, 4)
    .flatMap(({ fields }) => fields.filter(({ key }) => key === "ac"));
  const question = {
    id: "ac",
    text: message("TextQuestion.Ac"),
    sample: quote(samples.map(printed).join("; ")),
    options: DIRECTIONS.map((value) => ({ value, label: message(`TextQuestion.${value}`) })),
    answer: scale.direction,
    isDoubtful: !answer,
  };
  return { scale, question };
}
