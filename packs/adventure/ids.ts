import { stableId } from "../../src/model/packs.ts";

/** Importing an adventure keeps its ids, so its text and its scene can point at what the world will hold. */
export function idOf(...words: (string | number)[]): string {
  return stableId("adventure", ...words.map(String));
}

export const JOURNAL_ID = idOf("journal");

/** A room's page goes by its number, and any other by its title. */
export function pageId(title: string): string {
  return idOf("page", /^\d+/.exec(title)?.[0] ?? title);
}
