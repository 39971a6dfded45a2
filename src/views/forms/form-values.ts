import { isOneOf } from "../../shared/lists.ts";

/** A form's fields by name. */
export type FormValues = Readonly<Record<string, unknown>>;

/** A field left empty, or half typed, counts as `fallback`. */
export function wholeNumber<Fallback>(value: unknown, fallback: Fallback): number | Fallback {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? Math.round(number) : fallback;
}

export function wholeBetween(value: unknown, least: number, most: number, fallback = least): number {
  return Math.min(most, Math.max(least, wholeNumber(value, fallback)));
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

export function choiceOf<Value extends string>(values: readonly Value[], value: unknown): Value | undefined {
  return isOneOf(values, value) ? value : undefined;
}
