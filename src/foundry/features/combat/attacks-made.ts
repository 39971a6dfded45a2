import type { Row } from "../../../rules/checks/contest.ts";

/** How many chat messages to search, which is far more than one combat turn produces. */
const RECENT = 200;

/** R35. Attacks are counted from the cards, so no write permission is needed, and deleting a card refunds them. */
export function attacksMade(actorUuid: string, turn: string): Row[] {
  const cards = turn ? game.messages.contents.slice(-RECENT) : [];
  return cards
    .flatMap(({ contest }) => (contest?.turn === turn ? Object.values(contest.rows) : []))
    .filter(({ allowance, attempt, isSkipped }) => allowance > 0 && attempt.uuid === actorUuid && !isSkipped);
}
