import type { Message } from "../../shared/message.ts";
import { Fields } from "../fields.ts";
import type { Part } from "../reader.ts";
import { assertWithin } from "../refusal.ts";

/** What a JSON or YAML text holds, and where it is broken. */
export interface Documents {
  documents: unknown[];
  faults: Message[];
}

/** The names of Foundry's folders, by id. */
export type FolderNames = Readonly<Record<string, string>>;

const OTHER_DOCUMENT_KEYS = ["pages", "results", "walls", "command", "sounds", "combatants", "speaker"];

function isFolder(document: Fields): boolean {
  if (document.text("_key")?.startsWith("!folders!")) return true;
  return document.has("_id") && document.has("sorting") && !document.has("system") && !document.has("data");
}

/** True for a Foundry document of another kind. An unknown shape gives false, as it may be someone's own monster. */
export function isNoActor(value: unknown): boolean {
  const document = new Fields(value);
  const has = (path: string): boolean => document.has(path);
  const collection = /^!([\w.]+)!/.exec(document.text("_key") ?? "")?.[1];
  if (collection) return collection !== "actors";
  if (isFolder(document) || has("Actor.types")) return true;
  if (!["_id", "_stats", "flags"].some(has)) return false;
  if (has("scenes") || OTHER_DOCUMENT_KEYS.some(has)) return true;
  // A class is an item, though it has saves.
  if (document.text("type") === "class") return true;
  if (["items", "prototypeToken", "token", "system.saves", "data.saves"].some(has)) return false;
  return has("system") || has("data") || has("content");
}

export function folderNames(documents: readonly unknown[]): FolderNames {
  const folders = documents.flatMap((value) => {
    const document = new Fields(value);
    return isFolder(document) ? [document] : document.list("folders").map((folder) => new Fields(folder));
  });
  return Object.fromEntries(folders.map((folder) => [folder.text("_id") ?? "", folder.text("name") ?? ""]));
}

/** One part for each document, with lists and adventures opened, and its Foundry folder as its section. */
export function documentParts(documents: readonly unknown[], known: FolderNames = {}): Part[] {
  const listed = documents.flat();
  const names = new Map(Object.entries({ ...known, ...folderNames(listed) }));
  const all = listed.flatMap(unwrap);
  assertWithin("actors", all.length);
  const wanted = all.filter((value) => !isFolder(new Fields(value)));
  // If there are only folders, they are kept, so that a message can say what they are.
  return (wanted.length > 0 ? wanted : all).map((value) => {
    const folder = new Fields(value).text("folder");
    const section = folder && names.get(folder);
    return { kind: "document", value: withItemsInline(value), ...(section ? { section } : {}) };
  });
}

/** Adventures and exported compendiums hold their actors in a list. */
function unwrap(document: unknown): unknown[] {
  const fields = new Fields(document);
  const inside = fields.list(fields.has("metadata") && fields.has("package") ? "items" : "actors");
  return inside.length > 0 ? inside : [document];
}

/** Some pack sources list an actor's items by id, and keep the items themselves in `embedded`. */
function withItemsInline(value: unknown): unknown {
  const actor = new Fields(value);
  const byId = new Map(actor.list("embedded").map((inner) => [new Fields(inner).text("_id"), inner]));
  if (byId.size === 0 || !actor.has("items") || typeof value !== "object") return value;
  return { ...value, items: actor.list("items").map((id) => (typeof id === "string" ? (byId.get(id) ?? id) : id)) };
}
