import type { Row } from "../../../rules/checks/contest.ts";

/** Far more cards than a combat turn has. */
const RECENT = 200;

/** R35. The cards are the count, so nobody needs the right to write one, and deleting a card gives its attacks back. */
export function attacksMade(actorUuid: string, turn: string): Row[] {
  const cards = turn ? game.messages.contents.slice(-RECENT) : [];
  return cards
    .flatMap(({ contest }) => (contest?.turn === turn ? Object.values(contest.rows) : []))
    .filter(({ allowance, attempt, isSkipped }) => allowance > 0 && attempt.uuid === actorUuid && !isSkipped);
}
