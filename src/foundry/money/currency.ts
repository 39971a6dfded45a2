import { EMPTY_PURSE, withPoints, type Currency, type Purse } from "../../rules/money.ts";
import { updateByPath } from "../compat.ts";
import { inTurn } from "../queue.ts";

/** Coins are worth what their holder's edition says, or the world's where nobody holds them. */
export function currencyOf(actor?: Actor.Implementation | null): Currency {
  const edition = actor?.toRecord(null)?.system.edition ?? game.settings.get("simgens", "edition");
  return { form: game.settings.get("simgens", "money"), edition };
}

export function purseOf(actor: Actor.Implementation): Purse {
  return { ...EMPTY_PURSE, ...actor.toRecord(null)?.system.coins };
}

export async function setPoints(actor: Actor.Implementation, points: number): Promise<void> {
  await inTurn(() =>
    updateByPath(actor, { "system.coins": withPoints(purseOf(actor), points, currencyOf(actor).edition) }),
  );
}
