import { stableId } from "../../model/packs.ts";
import type { Progress, Step } from "../index.ts";

/** The page after the seventeen steps. */
export const WORKSHEET = 18;

/** A conversion in the wizard, as it is saved. */
export interface Session extends Progress {
  page: number;
  /** What each step showed when it was last looked at, by its number. */
  seen: Readonly<Record<string, string | undefined>>;
}

/** Hashes a step's questions and results, to detect when an earlier step has changed them. */
function digestOf({ entries }: Step): string {
  return stableId(
    JSON.stringify(entries.map((entry) => ("id" in entry ? [entry.id, entry.usual] : [entry.text, entry.marks]))),
  );
}

export function withPageSeen(session: Session, steps: readonly Step[]): Session {
  const step = steps.find(({ number }) => number === session.page);
  return step ? { ...session, seen: { ...session.seen, [step.number]: digestOf(step) } } : session;
}

export function stateOf(step: Step, { seen }: Session): "unseen" | "outdated" | "open" | "done" {
  const digest = seen[step.number];
  if (digest === undefined) return "unseen";
  if (digest !== digestOf(step)) return "outdated";
  return step.entries.some((entry) => "id" in entry && entry.isOpen) ? "open" : "done";
}
