import { message } from "../../rules/message.ts";
import { EMPTY_PURSE, withPoints, type Currency, type Purse } from "../../rules/money.ts";
import { updateByPath } from "../compat.ts";
import { translate } from "../i18n.ts";
import { inTurn } from "../queue.ts";
import { priceNote } from "../views/money/prices.ts";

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

/** R41. The field keeps the price in gold, and a line below it gives the points. */
export function showPointPrice(item: Item.Implementation, sheet: HTMLElement): void {
  sheet.querySelector(".point-price")?.remove();
  const [record, currency] = [item.toRecord(), currencyOf(item.actor)];
  const price = record && currency.form === "points" && priceNote(record, currency);
  if (!price) return;
  const hint = { className: "hint point-price", textContent: translate(message("Money.costs", { price })) };
  const group = sheet.querySelector('[name="system.cost"]')?.closest(".form-group");
  group?.append(Object.assign(sheet.ownerDocument.createElement("p"), hint));
}

export function redrawPointPrices(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window instanceof foundry.applications.sheets.ItemSheetV2 && window.rendered)
      showPointPrice(window.item, window.element);
  }
}
