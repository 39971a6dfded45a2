import type { Roller } from "../../rules/dice/dice.ts";
import type { Message } from "../../shared/message.ts";
import { Dice } from "./dice.ts";
import { postContest, type PostOptions } from "./post.ts";

/** A card that only tells of something. */
export async function postNotice(title: Message, notes: readonly Message[], options?: PostOptions): Promise<void> {
  await postContest({ kind: "news", title, notes, plans: [] }, options);
}

/** Dice whose rolls go with a card. */
export function openDice(whose = ""): { dice: Dice; roll: Roller } {
  const dice = new Dice();
  return { dice, roll: (formula) => dice.roll(formula, whose) };
}

/** Dice that nobody is shown, or asked to throw by hand. */
export const quietRoll: Roller = async (formula) =>
  (await new Roll(formula).evaluate({ allowInteractive: false })).total;
