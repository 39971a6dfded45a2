import { tokenSettings, type ActorSource } from "../model/stored.ts";
import type { ImportEntry } from "./batch.ts";

const KEYED = /^(?:(?:room|area|hex) )?[a-z]?\d/i;
const FOR_PLAYERS = /pre-?(?:gen|roll|made)|player|characters|party/i;

const isInRoom = ({ original: { source } }: ImportEntry): boolean =>
  KEYED.test(source.section ?? "") && !FOR_PLAYERS.test(source.section ?? "");

/** The files that are adventures: they have monsters in numbered rooms. A numbered list of characters is not one. */
export function adventureFiles(entries: readonly ImportEntry[]): Set<string> {
  const keyed = entries.filter((entry) => entry.converted.actor.type === "monster" && isInRoom(entry));
  return new Set(keyed.map(({ original }) => original.source.file));
}

/** A character in an adventure's room gets a foe's token (hidden, and outside the party), unless a player owns it. */
export function prototypeTokenOf(entry: ImportEntry, adventures: ReadonlySet<string>): ActorSource["prototypeToken"] {
  const { type, prototypeToken } = entry.converted.actor;
  if (type !== "character") return prototypeToken;
  if (entry.decision.owner) return { ...prototypeToken, ...tokenSettings(type, false) };
  const isFoe = adventures.has(entry.original.source.file) && isInRoom(entry);
  return isFoe ? { ...prototypeToken, ...tokenSettings(type, true) } : prototypeToken;
}
