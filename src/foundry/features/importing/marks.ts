import type { Base } from "../../../importing/figures.ts";
import type { Module } from "../../../importing/matching.ts";
import type { Roster } from "../../../importing/roster.ts";

/** Names an import, and sorts by when it was made. */
export function newImportId(): string {
  return new Date().toISOString();
}

/** What an actor keeps of its source. JSON is kept as text, so that Foundry neither merges nor cleans it. */
export interface SourceMarks {
  section?: string;
  module?: Module;
  roster?: Roster;
  /** What was typed in the preview, and the record as it was read, as JSON. */
  corrections?: string;
  /** A `StoredBase`, as JSON. */
  base?: string;
}

/** What an import leaves on an actor, so that it can be placed later, matched again, and undone. */
export interface ActorMarks extends SourceMarks {
  /** `id` tells the actor from a duplicate of it, which an undo must leave alone. */
  created?: { import: string; id: string; awaitsTokens?: boolean; isSpared?: boolean };
  /** `before` is a `Snapshot` and `after` a `Base`, as JSON. `owner` is a user whom the update made one. */
  updated?: { import: string; id: string; before: string; after?: string; owner?: string } | null;
}

/** The format tells whether the actor still has the conversion that this is the base of. The builder replaces it. */
export type StoredBase = Base & { format: string };

export function baseMark(base: Base, format: string): string {
  return JSON.stringify({ ...base, format } satisfies StoredBase);
}

/** The import that made or updated this very actor. A duplicate carries the mark too, but under another id. */
export function markOn(actor: Actor.Implementation, kind: "created" | "updated"): string | undefined {
  const mark = actor.flags.simgens?.[kind];
  return mark?.id === actor.id && !("isSpared" in mark && mark.isSpared) ? mark.import : undefined;
}
