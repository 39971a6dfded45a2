import { EMPTY_PURSE, type Currency, type Purse } from "../../rules/world/money.ts";

/** Coins are worth what their holder's edition says, or the world's where nobody holds them. */
export function currencyOf(actor?: Actor.Implementation | null): Currency {
  const edition = actor?.toRecord(null)?.system.edition ?? game.settings.get("simgens", "edition");
  return { form: game.settings.get("simgens", "money"), edition };
}

export function purseOf(actor: Actor.Implementation): Purse {
  return { ...EMPTY_PURSE, ...actor.toRecord(null)?.system.coins };
}
