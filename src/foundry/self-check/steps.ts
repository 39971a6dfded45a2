import { causeOf, message, type Phrase } from "../../shared/message.ts";
import { translate } from "../core/i18n.ts";

export interface Step {
  name: Phrase;
  /** Throws if the step fails. */
  run: () => Promise<void>;
}

export interface StepResult {
  name: Phrase;
  outcome: "passed" | "failed" | "skipped";
  cause?: string;
}

/** Milliseconds. A write that a slow server never answers must not keep the rest from running. */
const STEP_LIMIT = 60_000;
const WAIT_LIMIT = 15_000;
const PAUSE = 25;

class Skip extends Error {}

export function verify(isSo: unknown, failure: Phrase): asserts isSo {
  if (!isSo) throw new Error(translate(failure));
}

export function verifyEqual(what: Phrase, found: number | undefined, expected: number): void {
  verify(found === expected, message("SelfCheck.Fault.differs", { what, found: String(found), expected }));
}

/** Returns a value from an earlier step, or skips this step if it is missing, so that a fault is reported once. */
export function needed<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Skip();
  return value;
}

/** Polls until `find` returns a truthy value, since a click or a redraw can't be awaited. */
export async function until<Found>(find: () => Found, failure: Phrase): Promise<NonNullable<Found>> {
  const end = Date.now() + WAIT_LIMIT;
  while (!find() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, PAUSE));
  const found = find();
  verify(found, failure);
  return found;
}

/** Never throws. */
export async function runStep({ name, run }: Step): Promise<StepResult> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Error(translate(message("SelfCheck.Fault.overdue", { seconds: STEP_LIMIT / 1000 }))));
    }, STEP_LIMIT);
  });
  try {
    await Promise.race([run(), overdue]);
    return { name, outcome: "passed" };
  } catch (error) {
    return error instanceof Skip ? { name, outcome: "skipped" } : { name, outcome: "failed", cause: causeOf(error) };
  } finally {
    clearTimeout(timer);
  }
}
