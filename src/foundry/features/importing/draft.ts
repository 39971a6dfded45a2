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

/** More than this, or more than one room, is not put on one spot unasked. */
const MOST_PLACED_UNASKED = 30;

/** What an import would do to this world, by what was read and chosen so far, and what it last did. */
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

  /** Those to create or update. */
  get #wanted(): ImportEntry[] {
    return this.batch.entries.filter((entry) => actionOf(entry) !== "none");
  }

  /** Those whose actor was made to be placed, and has never had a token. */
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
    // Wanderers have no place on the map until they are met.
    if (this.tables.length > 0) return false;
    const wanted = this.#wanted;
    const rooms = new Set(wanted.flatMap(({ original }) => original.source.section ?? []));
    return rooms.size <= 1 && wanted.length <= MOST_PLACED_UNASKED;
  }

  /** Those that need nothing but their tokens, and will get them. */
  get onlyPlaced(): ImportEntry[] {
    return this.placesTokens ? this.unplaced.filter((entry) => actionOf(entry) === "none") : [];
  }

  /** How many actors and tables there is something to do for. */
  get count(): number {
    return this.#wanted.length + this.onlyPlaced.length + this.chosenTables.length;
  }

  /** The folders of what it last made. */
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

  /** After an undo, what it made can be imported again. */
  forgetResult(): void {
    for (const entry of this.result?.done.keys() ?? []) this.batch.decide(entry, { isImported: false });
    this.result = undefined;
  }
}
