import type { Message } from "../../shared/message.ts";

export interface Term {
  label: Message;
  value: number;
}

/** A number kept as its parts, so that it can explain itself and each part counts once. */
export type Sum = readonly Term[];

export function total(sum: Sum): number {
  return sum.reduce((result, { value }) => result + value, 0);
}

/** A term that is left out when it changes nothing. */
export function adjustment(label: Message, value: number): Sum {
  return value === 0 ? [] : [{ label, value }];
}
