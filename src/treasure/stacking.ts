import { isUnidentified } from "../model/records.ts";
import type { ItemSource } from "../model/stored.ts";
import { canonical } from "../shared/json.ts";

type Thing = Pick<ItemSource, "name" | "type" | "system">;

/** The fields that are ignored in deciding whether two items stack. */
const INCIDENTAL = new Set(["quantity", "equipped", "routine", "ammunition", "formatVersion", "repairs"]);

function essence({ name, type, system }: Thing): string {
  const own = Object.fromEntries(Object.entries(system).filter(([key]) => !INCIDENTAL.has(key)));
  return canonical([name.toLowerCase(), type, own]);
}

/**
 * Returns the owned stack that `thing` can join. Armour and items with charges never stack. Nor do unidentified items,
 * since a stack would reveal that they are alike.
 */
export function stackFor<Owned extends Thing>(owned: readonly Owned[], thing: Thing): Owned | undefined {
  if (isUnidentified(thing)) return undefined;
  const stacks =
    thing.type === "weapon" || (thing.type === "gear" && "uses" in thing.system && thing.system.uses.max === null);
  return stacks ? owned.find((each) => essence(each) === essence(thing)) : undefined;
}

/** Returns `count` items from a stack, for a new owner. A partly used one is given only with the whole stack. */
export function partOfStack(stack: ItemSource, count: number): ItemSource {
  const { system } = stack;
  const isPart = "quantity" in system && count < system.quantity;
  const fresh = "uses" in system &&
    "light" in system &&
    isPart && { uses: { ...system.uses, spent: 0 }, light: { ...system.light, left: 0 } };
  const own = { quantity: count, equipped: false, ...("ammunition" in system && { ammunition: "" }), ...fresh };
  return Object.assign({}, stack, { system: { ...system, ...own } });
}
