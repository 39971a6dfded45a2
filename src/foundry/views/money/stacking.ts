import type { ItemSource } from "../../../convert/simgens/stored.ts";

type Thing = Pick<ItemSource, "name" | "type" | "system">;

/** What belongs to the owner's use of a thing, and not to the thing. */
const INCIDENTAL = new Set(["quantity", "equipped", "routine", "ammunition", "formatVersion", "repairs"]);

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

function essence({ name, type, system }: Thing): string {
  const own = Object.fromEntries(Object.entries(system).filter(([key]) => !INCIDENTAL.has(key)));
  return JSON.stringify([name.toLowerCase(), type, own], withSortedKeys);
}

/** Armour is worn a suit at a time, and each wand counts its own charges, so neither stacks. */
export function stackFor<Owned extends Thing>(owned: readonly Owned[], thing: Thing): Owned | undefined {
  const stacks =
    thing.type === "weapon" || (thing.type === "gear" && "uses" in thing.system && thing.system.uses.max === null);
  return stacks ? owned.find((each) => essence(each) === essence(thing)) : undefined;
}
