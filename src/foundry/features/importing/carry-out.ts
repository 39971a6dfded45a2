import type { Pace } from "../../../importing/batch.ts";
import type { TablePlan } from "../../../importing/tables.ts";
import { message } from "../../../shared/message.ts";
import { notify, translate } from "../../core/i18n.ts";
import { importEntries } from "./create.ts";
import type { ImportDraft } from "./draft.ts";
import { placeTokens } from "./place.ts";
import { createTables } from "./tables.ts";

async function makeTables(draft: ImportDraft, tables: readonly TablePlan[], importId: string): Promise<void> {
  const count = await createTables(tables, (entry) => draft.actorOf(entry), importId);
  if (count < tables.length) throw new Error(translate(message("Wandering.notMade")));
  for (const { key } of tables) draft.tableChoices.delete(key);
  if (count > 0) notify("info", message("Wandering.made", { names: tables.map(({ name }) => name) }));
}

/** Creates actors, then tokens, then tables. Each step skips what exists, so a retry finishes an interrupted import. */
export async function carryOut(draft: ImportDraft, pace: Pace): Promise<void> {
  const { batch, chosenTables, placesTokens, hidesFoes } = draft;
  const unfinished = draft.result?.left.length ? draft.result : undefined;
  const result = await importEntries(batch.entries, pace, unfinished, placesTokens);
  draft.result = result;
  for (const entry of result.done.keys()) batch.decide(entry, { isImported: true });

  const actors = placesTokens ? draft.unplaced.flatMap((entry) => draft.actorOf(entry) ?? []) : [];
  const tokens = actors.length > 0 ? await placeTokens(actors, { hidden: hidesFoes, importId: result.id }) : 0;
  if (result.done.size + tokens > 0 || chosenTables.length === 0)
    notify("info", message("Import.done", { actors: result.done.size, tokens }));

  // A table waits until the actors that it points to are all made.
  if (result.left.length === 0) await makeTables(draft, chosenTables, result.id);
}
