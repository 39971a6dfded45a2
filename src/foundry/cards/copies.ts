import type { Contest } from "../../rules/checks/contest.ts";

interface Drawn {
  card: ChatMessage.Implementation;
  content: WeakRef<HTMLElement>;
  redraw(): Promise<void>;
}

/** Every copy of a card on screen: in the log, in a pop-up, or in another browser window. */
const copies = new Set<Drawn>();
const stale = new Set<Drawn>();
const REDRAW_PAUSE = 30;

export function keepDrawn(copy: Drawn): void {
  copies.add(copy);
}

/** The actors whose changes can alter a card. */
export function actorsOn({ rows }: Contest): Set<string> {
  return new Set(
    Object.values(rows)
      .flatMap(({ attempt, opposing, target }) => [attempt.uuid, opposing.uuid, target])
      .filter(Boolean),
  );
}

/** Redraws cards, which show live state. Foundry redraws a message only when the message itself changes. */
export function redrawCards(actorUuid?: string): void {
  const isWaiting = stale.size > 0;
  for (const copy of copies) {
    const { contest } = copy.card;
    if (!contest || !copy.content.deref()) copies.delete(copy);
    else if (!actorUuid || actorsOn(contest).has(actorUuid)) stale.add(copy);
  }
  if (isWaiting || stale.size === 0) return;
  setTimeout(() => {
    for (const copy of stale) void copy.redraw();
    stale.clear();
  }, REDRAW_PAUSE);
}
