import { rowAt } from "../../rules/checks/contest.ts";
import { receiptFor, receiptKey } from "../../rules/combat/wounds.ts";
import { actorAt } from "../core/world.ts";

// Looks up the receipts and effects that an applied row leaves on its actors.

type Card = ChatMessage.Implementation;

/** The key of the effects that a row adds. */
export function keyOf(card: Card, row: string): string {
  return `${card.id ?? ""}.${row}`;
}

export async function appliedAmount(card: Card, row: string): Promise<number | undefined> {
  const target = await actorAt(rowAt(card.contest?.rows ?? {}, row)?.target ?? "");
  return receiptFor(target?.receipts ?? {}, receiptKey(card.id ?? "", row))?.amount;
}

/** R36. Returns whether the one Medicine check allowed has been rolled, applied or not, and not undone. */
export function hasBeenTried(patient: Actor.Implementation, markKey: string | undefined): boolean {
  return game.messages.some(
    ({ id, contest }) =>
      Boolean(contest?.rows.row1?.failure.end.some(({ effect }) => effect.key === markKey)) &&
      !patient.receipts[receiptKey(id, "row1")]?.isUndone,
  );
}

/** R32. Returns whether this grip's move has been rolled in this turn, applied or not, and not undone. */
export function hasWrestled(partner: Actor.Implementation, gripKey: string, turn: string): boolean {
  return game.messages.some(
    ({ id, contest }) =>
      turn !== "" &&
      contest?.turn === turn &&
      Object.entries(contest.rows).some(
        ([row, { failure }]) =>
          failure.end.some(({ effect }) => effect.key === gripKey) && !partner.receipts[receiptKey(id, row)]?.isUndone,
      ),
  );
}
