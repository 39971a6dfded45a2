import { bundleOf, readBundle } from "../../../hackmaster/tables/csv.ts";
import { Tables, type OwnTables } from "../../../hackmaster/tables/index.ts";
import type { Session } from "../../../hackmaster/views/session.ts";
import { notify } from "../../core/i18n.ts";
import { inTurn } from "../../core/queue.ts";

// Both settings hold JSON text, since Foundry would read the dots in an answer's id as a path. Their defaults are
// blank, because Foundry parses a default that is valid JSON.

let cache: { stored: string; own: OwnTables; tables: Tables } | undefined;

export function worldTables(): { own: OwnTables; tables: Tables } {
  const stored = game.settings.get("simgens", "hackmasterTables");
  if (cache?.stored !== stored) {
    const { own, refusals } = readBundle(JSON.parse(stored || "{}"));
    for (const refusal of refusals) notify("error", refusal);
    cache = { stored, own, tables: new Tables(own) };
  }
  return cache;
}

export async function saveTables(own: OwnTables): Promise<void> {
  await game.settings.set("simgens", "hackmasterTables", JSON.stringify(bundleOf(own)));
}

/** This user's conversions, by an actor's UUID or a hash of the character. */
export function savedSessions(): Map<string, Session> {
  return new Map(JSON.parse(game.settings.get("simgens", "hackmasterWork") || "[]") as [string, Session][]);
}

/** Without `session`, deletes the saved one. */
export function saveSession(id: string, session?: Session): Promise<void> {
  return inTurn(async () => {
    const sessions = savedSessions();
    if (session) sessions.set(id, session);
    else sessions.delete(id);
    await game.settings.set("simgens", "hackmasterWork", JSON.stringify([...sessions]));
  });
}
