import { isRecord, parseJson } from "../../../shared/json.ts";
import { message, type Message } from "../../../shared/message.ts";
import { quote } from "../../values.ts";
import { Fields } from "../../fields.ts";
import { utf8 } from "../decode.ts";
import type { LazyFile } from "../lazy-file.ts";
import { readDatabase } from "./database.ts";

const WANTED = /^!(?:actors[.!]|adventures!|folders!)/;

export interface Pack {
  /** Actors with their items and effects inside, as an export has them, and adventures. */
  documents: object[];
  folders: object[];
  faults: Message[];
}

/** Foundry keeps an actor at `!actors!id`, and each of its items at `!actors.items!id.itemId`. */
export async function readPack(files: readonly LazyFile[]): Promise<Pack> {
  const { values, faults } = await readDatabase(files, WANTED);
  const pack: Pack = { documents: [], folders: [], faults };
  let unreadable = 0;
  const lacking = new Set<string>();

  const load = (collection: string, id: string, owner?: string): object | undefined => {
    const bytes = values.get(`!${collection}!${id}`);
    const document = bytes && parseJson(utf8(bytes));
    if (!isRecord(document)) return undefined;
    const fields = new Fields(document);
    const name = owner ?? fields.text("name") ?? id;
    for (const field of ["items", "effects"].filter((key) => fields.list(key).length > 0)) {
      // Ids are deduplicated, since a repeated id would be loaded again at every level of nesting.
      document[field] = [...new Set(fields.list(field))].flatMap((inner) => {
        const found = typeof inner === "string" ? load(`${collection}.${field}`, `${id}.${inner}`, name) : inner;
        if (!found && field === "items") lacking.add(name);
        return found ? [found] : [];
      });
    }
    return document;
  };

  for (const key of [...values.keys()].sort()) {
    const [, collection = "", id = ""] = key.split("!");
    if (collection.includes(".")) continue;
    const document = load(collection, id);
    if (!document) unreadable++;
    else (collection === "folders" ? pack.folders : pack.documents).push(document);
  }
  if (unreadable > 0) faults.push(message("Problem.DatabaseEntries", { count: unreadable }));
  if (lacking.size > 0) {
    faults.push(message("Problem.DatabaseItems", { count: lacking.size, names: [...lacking].slice(0, 5).map(quote) }));
  }
  return pack;
}
