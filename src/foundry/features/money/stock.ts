import type { ItemSource } from "../../../model/stored.ts";
import { stackFor } from "../../../treasure/stacking.ts";
import { createItems, storedContents, updateByPath } from "../../core/compat.ts";

export function quantityOf(item: Item.Implementation): number {
  const system = item.toRecord()?.system;
  return system && "quantity" in system ? system.quantity : 1;
}

export function countIn({ system }: ItemSource): number {
  return "quantity" in system ? system.quantity : 1;
}

/** Returns the actor's existing stack that `source` would be added to, if any. */
export function stackOf(actor: Actor.Implementation, source: ItemSource): Item.Implementation | undefined {
  return actor.items.get(stackFor(storedContents(actor).items, source)?._id ?? "");
}

/** Adds an item to an actor in one write, stacking it if possible. Returns whether it was saved. */
export async function stock(actor: Actor.Implementation, source: ItemSource): Promise<boolean> {
  const stack = stackOf(actor, source);
  if (stack) return updateByPath(stack, { "system.quantity": quantityOf(stack) + countIn(source) });
  return (await createItems(actor, [source])).length > 0;
}

/** Reduces an item's quantity, and deletes the item at 0. Returns whether it was saved. */
export async function unstock(item: Item.Implementation, count: number): Promise<boolean> {
  const left = quantityOf(item) - count;
  return left > 0 ? updateByPath(item, { "system.quantity": left }) : Boolean(await item.delete());
}
