import type { Message } from "../../shared/message.ts";

export interface Term {
  label: Message;
  value: number;
}

/** A number kept as labelled terms, so that its breakdown can be shown and each part counts once. */
export type Sum = readonly Term[];

export function total(sum: Sum): number {
  return sum.reduce((result, { value }) => result + value, 0);
}

/** Returns a sum of one term, or an empty sum if the value is 0. */
export function adjustment(label: Message, value: number): Sum {
  return value === 0 ? [] : [{ label, value }];
}
