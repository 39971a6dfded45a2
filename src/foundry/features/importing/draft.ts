import { actionOf, ImportBatch, type ImportEntry } from "../../../importing/batch.ts";
import type { TablePlan } from "../../../importing/tables.ts";
import type { Room } from "../../../importing/views/notices.ts";
import { levelSettings } from "../../core/characters.ts";
import { awaitsTokens } from "./awaiting-tokens.ts";
import type { ImportResult } from "./create.ts";
import { knownActors } from "./origin.ts";
import { sceneForTokens } from "./place.ts";
import { readAside } from "./read.ts";
import { compendiumMonsters, isInWorld } from "./tables.ts";

/** By default, tokens are placed only for an import of at most this many actors, from at most one room. */
const MOST_PLACED_UNASKED = 30;

/** The state of an import: what has been read and chosen so far, and the result of the last run. */
export class ImportDraft {
  readonly batch = new ImportBatch(levelSettings(), readAside);
  /** Whether each table was ticked, by its key. */
  readonly tableChoices = new Map<string, boolean>();
  /** Whether to place tokens, if the user has said. */
  tokenChoice: boolean | undefined;
  hidesFoes = true;
  result: ImportResult | undefined;

  get tables(): TablePlan[] {
    return game.user.isGM ? this.batch.tables(compendiumMonsters()) : [];
  }

  isChosen(table: TablePlan): boolean {
    return this.tableChoices.get(table.key) ?? !isInWorld(table);
  }

  get chosenTables(): TablePlan[] {
    return this.tables.filter((table) => this.isChosen(table));
  }

  /** The entries to create or update. */
  get #wanted(): ImportEntry[] {
    return this.batch.entries.filter((entry) => actionOf(entry) !== "none");
  }

  /** The entries whose actor was imported with tokens requested, but has never had one. */
  get unplaced(): ImportEntry[] {
    return this.batch.entries.filter((entry) => {
      const { isChosen, repeat } = entry.decision;
      const actor = this.actorOf(entry);
      return isChosen !== false && repeat !== "skip" && actionOf(entry) !== "create" && actor && awaitsTokens(actor);
    });
  }

  get placesTokens(): boolean {
    if (!sceneForTokens()) return false;
    if (this.tokenChoice !== undefined) return this.tokenChoice;
    if (this.unplaced.length > 0) return true;
    // A source with encounter tables holds wandering monsters, which aren't placed until they are met.
    if (this.tables.length > 0) return false;
    const wanted = this.#wanted;
    const rooms = new Set(wanted.flatMap(({ original }) => original.source.section ?? []));
    return rooms.size <= 1 && wanted.length <= MOST_PLACED_UNASKED;
  }

  /** The entries that need only their tokens placed. */
  get onlyPlaced(): ImportEntry[] {
    return this.placesTokens ? this.unplaced.filter((entry) => actionOf(entry) === "none") : [];
  }

  /** The number of actors and tables that the import would act on. */
  get count(): number {
    return this.#wanted.length + this.onlyPlaced.length + this.chosenTables.length;
  }

  /** The folders of the actors that the last run imported. */
  get rooms(): Room[] {
    const folders = [...(this.result?.done.values() ?? [])].flatMap(({ folder }) =>
      folder?.id ? { id: folder.id, name: folder.name } : [],
    );
    return [...new Map(folders.map((folder) => [folder.id, folder])).values()];
  }

  actorOf(entry: ImportEntry): Actor.Implementation | undefined {
    return this.result?.done.get(entry) ?? game.actors.get(entry.match?.known.id ?? "");
  }

  compareWithWorld(): void {
    this.batch.compareWith(knownActors());
  }

  /** Called after an undo, so that the undone entries can be imported again. */
  forgetResult(): void {
    for (const entry of this.result?.done.keys() ?? []) this.batch.decide(entry, { isImported: false });
    this.result = undefined;
  }
}
