import { wares } from "../../classic/catalogue.ts";
import { bodyArmors, listedWeapon } from "../../classic/equipment.ts";
import { keyWords } from "../../classic/items.ts";
import type { Profession } from "../../convert/professions.ts";
import { priceOf, worthPhrase, type Currency } from "../../rules/world/money.ts";
import { counted } from "../../shared/counted.ts";
import { message, type Translate } from "../../shared/message.ts";
import { mayUse } from "../shopping.ts";

export interface Shelf {
  name: string;
  rows: { key: string; name: string; note: string; price: number; cost: string; isUnusual: boolean }[];
}

/** An edition's wares by kind, with those that these classes may use first. */
export function shelvesView(currency: Currency, professions: readonly Profession[], t: Translate): Shelf[] {
  const { edition } = currency;
  const rows = wares(edition).map((ware) => {
    const { key, kind, cost, quantity } = ware;
    const ac = bodyArmors(edition).find(({ type }) => type === key)?.ac;
    const damage = kind === "weapon" ? listedWeapon(keyWords(key), edition)?.row.damage : undefined;
    const price = priceOf(cost, currency);
    return {
      key,
      kind,
      name: t(counted(ware.name, quantity)),
      note: ac === undefined ? (damage ?? "") : t(message("Card.ac", { ac })),
      price,
      cost: t(worthPhrase(price, currency)),
      isUnusual: professions.length > 0 && !mayUse(professions, ware),
    };
  });
  return (["armor", "weapon", "ammunition", "gear"] as const).map((kind) => ({
    name: t(message(`Builder.shelf.${kind}`)),
    rows: rows
      .filter((row) => row.kind === kind)
      .sort(
        (a, b) => Number(a.isUnusual) - Number(b.isUnusual) || (kind === "armor" ? 0 : a.name.localeCompare(b.name)),
      ),
  }));
}
