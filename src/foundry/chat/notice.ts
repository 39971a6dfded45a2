import type { Roller } from "../../rules/dice/dice.ts";
import type { Message } from "../../shared/message.ts";
import { Dice } from "./dice.ts";
import { postContest, type PostOptions } from "./post.ts";

/** Posts a card that has text but no rows. */
export async function postNotice(title: Message, notes: readonly Message[], options?: PostOptions): Promise<void> {
  await postContest({ kind: "news", title, notes, plans: [] }, options);
}

/** Returns a roller, and the `Dice` that collect its rolls for a card. */
export function openDice(whose = ""): { dice: Dice; roll: Roller } {
  const dice = new Dice();
  return { dice, roll: (formula) => dice.roll(formula, whose) };
}

/** Rolls without showing the dice or prompting for a manual roll. */
export const quietRoll: Roller = async (formula) =>
  (await new Roll(formula).evaluate({ allowInteractive: false })).total;
