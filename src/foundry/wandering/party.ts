import { party } from "../party.ts";

export function partyAmong(tokens: Iterable<TokenDocument.Implementation>): TokenDocument.Implementation[] {
  const members = new Set<string | null>(party().map(({ id }) => id));
  return [...tokens].filter(({ actorId }) => members.has(actorId));
}
