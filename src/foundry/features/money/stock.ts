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

/** The stack that these things would join. */
export function stackOf(actor: Actor.Implementation, source: ItemSource): Item.Implementation | undefined {
  return actor.items.get(stackFor(storedContents(actor).items, source)?._id ?? "");
}

/** Gives an actor things, in one write. Says whether it was saved. */
export async function stock(actor: Actor.Implementation, source: ItemSource): Promise<boolean> {
  const stack = stackOf(actor, source);
  if (stack) return updateByPath(stack, { "system.quantity": quantityOf(stack) + countIn(source) });
  return (await createItems(actor, [source])).length > 0;
}

/** Takes so many of an item away, and the item with the last of them. Says whether it was saved. */
export async function unstock(item: Item.Implementation, count: number): Promise<boolean> {
  const left = quantityOf(item) - count;
  return left > 0 ? updateByPath(item, { "system.quantity": left }) : Boolean(await item.delete());
}
