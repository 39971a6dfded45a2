import { stableId } from "../model/packs.ts";
import type { ItemSource } from "../model/stored.ts";

/** Weapons match by skill instead of name, since a user may rename a class's unarmed attack. */
function isLike(item: ItemSource, other: ItemSource): boolean {
  if (item.type === "weapon" && other.type === "weapon") return item.system.skill === other.system.skill;
  return item.type === other.type && item.name.toLowerCase() === other.name.toLowerCase();
}

/** Takes each field that the tables changed, unless the user had made it something else. */
function followed<Item extends ItemSource>(own: Item, before: ItemSource, after: ItemSource): Item {
  const fields = (item: ItemSource): Map<string, unknown> => new Map(Object.entries(item.system));
  const [mine, old] = [fields(own), fields(before)];
  const untouched = [...fields(after)].filter(
    ([key]) => JSON.stringify(mine.get(key)) === JSON.stringify(old.get(key)),
  );
  return { ...own, system: { ...own.system, ...Object.fromEntries(untouched) } };
}

/** Moves a character's items from what the tables give at one level to what they give at another. */
export function withLevelItems(
  items: readonly ItemSource[],
  before: readonly ItemSource[],
  after: readonly ItemSource[],
): ItemSource[] {
  const kept = items.flatMap((own) => {
    const [old, next] = [before, after].map((list) => list.find((item) => isLike(item, own)));
    if (!old) return own;
    if (next) return followed(own, old, next);
    // A feature with a custom or edited description is left for the user to remove.
    return own.system.description === old.system.description ? [] : own;
  });
  const gained = after
    .filter((item) => ![...before, ...items].some((other) => isLike(item, other)))
    .map((item) => ({ ...item, _id: stableId("level", item.name) }));
  return [...kept, ...gained];
}
