import { LIMITS, type Limit } from "../shared/limits.ts";
import { message, type Message } from "../shared/message.ts";

/** Past this many messages about one input, the rest are only counted. */
export const MOST_PROBLEMS = 20;

/** An error that stops the reading of one file, and carries the message for the user. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.id);
  }
}

export function pastLimit(limit: Limit, details: Message["data"] = {}): Message {
  return message(`Limit.${limit}`, { most: LIMITS[limit], ...details });
}

/** Refuses the file if `amount` is past the limit. */
export function assertWithin(limit: Limit, amount: number, details: Message["data"] = {}): void {
  if (amount > LIMITS[limit]) throw new Refusal(pastLimit(limit, details));
}

/** How many bytes an input of this size may unpack to. Up to 128 kB is harmless, however small the input. */
export function mostUnpacked(size: number): number {
  return Math.max(2 ** 17, size * LIMITS.growth);
}
