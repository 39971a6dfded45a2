import { isUnidentified, itemsOfType, type ActorRecord, type ItemRecord } from "../../model/records.ts";
import { doesSomething } from "../../rules/magic/power.ts";
import { flameOf } from "../../rules/world/light.ts";
import type { Currency } from "../../rules/world/money.ts";
import { message, signed, type Phrase, type Translate } from "../../shared/message.ts";
import { priceNote } from "./prices.ts";

export interface ItemRow {
  id: string;
  name: string;
  img: string;
  notes: string;
  /** The label of the button that uses it, where it can be used. */
  use?: string;
  /** The one number that can be changed in the row. */
  counter?: { field: string; label: string; value: number };
  equip?: { label: string; isOn: boolean };
}

export interface ItemList {
  type: ItemRecord["type"];
  title: string;
  note?: string;
  isOverfull?: boolean;
  /** The initial `list` and `level` of a spell that is added here. */
  list?: string;
  level?: number | null;
  rows: ItemRow[];
}

export function itemRow({ _id, name, img }: ItemRecord, notes: Phrase[], t: Translate): ItemRow {
  return { id: _id, name, img, notes: t(notes.filter((note) => note !== "")) };
}

function usableRow(item: ItemRecord<"gear" | "feature">, notes: Phrase[], t: Translate): ItemRow {
  const { uses, power } = item.system;
  // Anything unidentified can be tried, so the button gives nothing away.
  const isUsable =
    isUnidentified(item) ||
    doesSomething(power) ||
    uses.max !== null ||
    (item.type === "gear" && item.system.consumable);
  const left =
    uses.max === null || isUnidentified(item)
      ? ""
      : message("Sheet.usesLeft", { left: uses.max - uses.spent, max: uses.max });
  return { ...itemRow(item, [left, ...notes], t), use: isUsable ? t(message("Sheet.use")) : undefined };
}

function carriedRow(item: ItemRecord<"weapon" | "gear">, currency: Currency, t: Translate): ItemRow {
  const { quantity, equipped } = item.system;
  const notes = [priceNote(item, currency)];
  return {
    ...(item.type === "gear" ? usableRow(item, notes, t) : itemRow(item, notes, t)),
    counter: { field: "quantity", label: t(message("Item.FIELDS.quantity.label")), value: quantity },
    equip: { label: t(message(item.type === "gear" ? "Sheet.worn" : "Sheet.inHand")), isOn: equipped },
  };
}

function lampButton({ _id, system }: ItemRecord<"gear">, { effects }: ActorRecord, t: Translate): Pick<ItemRow, "use"> {
  return system.light.radius > 0 ? { use: t(message(flameOf(effects, _id) ? "Light.douse" : "Light.light")) } : {};
}

function armorRow(item: ItemRecord<"armor">, currency: Currency, t: Translate): ItemRow {
  const { shield, ac, bonus, equipped } = item.system;
  const protection = message("Card.ac", { ac: shield ? signed(-ac - bonus) : ac - bonus });
  return {
    ...itemRow(item, [protection, priceNote(item, currency)], t),
    equip: { label: t(message("Sheet.worn")), isOn: equipped },
  };
}

export function listsView(
  actor: ActorRecord,
  currency: Currency,
  t: Translate,
): Record<Exclude<ItemList["type"], "spell">, ItemList> {
  function list<Type extends ItemList["type"]>(type: Type, rowOf: (item: ItemRecord<Type>) => ItemRow): ItemList {
    const plain: ItemList["type"] = type;
    return { type, title: t(message(`List.${plain}`)), rows: itemsOfType(actor, type).map(rowOf) };
  }
  return {
    weapon: list("weapon", (item) => carriedRow(item, currency, t)),
    armor: list("armor", (item) => armorRow(item, currency, t)),
    gear: list("gear", (item) => ({ ...carriedRow(item, currency, t), ...lampButton(item, actor, t) })),
    feature: list("feature", (item) => usableRow(item, [], t)),
    maneuver: list("maneuver", (item) => ({ ...itemRow(item, [], t), use: t(message("Sheet.try")) })),
  };
}
