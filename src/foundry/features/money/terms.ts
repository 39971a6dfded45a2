import { fundsIn, worthPhrase } from "../../../rules/world/money.ts";
import { counted } from "../../../shared/counted.ts";
import { message, type Message } from "../../../shared/message.ts";
import { stackPrice } from "../../../views/sheets/prices.ts";
import { currencyOf, purseOf } from "../../core/currency.ts";
import { quantityOf } from "./stock.ts";

export interface Terms {
  price: number;
  /** The price and the purse, in words. */
  text: Message;
  isShort: boolean;
}

export function termsFor(actor: Actor.Implementation, item: Item.Implementation): Terms {
  const [currency, record] = [currencyOf(actor), item.toRecord()];
  const price = record ? stackPrice(record, currency) : 0;
  const funds = Math.max(0, fundsIn(purseOf(actor), currency));
  const text = message(funds < price ? "Money.tooLittle" : "Money.offer", {
    item: counted(item.name, quantityOf(item)),
    name: actor.name,
    price: worthPhrase(price, currency),
    funds: worthPhrase(funds, currency),
  });
  return { price, text, isShort: funds < price };
}
