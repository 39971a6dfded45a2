import { LIMITS } from "../rules/limits.ts";
import { message, type Message } from "../rules/message.ts";

/** Stops the reading of a file, with words for the user. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.id);
  }
}

/** Refuses the file if `amount` is past the limit. */
export function holdTo(limit: keyof typeof LIMITS, amount: number, details: Message["data"] = {}): void {
  if (amount > LIMITS[limit]) throw new Refusal(message(`Limit.${limit}`, { most: LIMITS[limit], ...details }));
}
