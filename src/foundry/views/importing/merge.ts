import type { CreatureData, ItemSource, TrailStep } from "../../../convert/simgens/stored.ts";
import { skillKey } from "../../../rules/skills.ts";

/** What an update replaces, and an undo puts back. */
export interface Contents {
  system: CreatureData;
  items: ItemSource[];
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Field by field: what the new conversion changed is taken, and all else stays as the sheet has it. */
function merged<Value>(base: unknown, mine: Value, fresh: Value): Value {
  if (!isGroup(base) || !isGroup(mine) || !isGroup(fresh))
    return JSON.stringify(base) === JSON.stringify(fresh) ? mine : fresh;
  const keys = Object.keys({ ...mine, ...fresh }).filter((key) => key in fresh || !(key in base));
  return Object.fromEntries(
    keys.map((key) => [key, key in mine ? merged(base[key], mine[key], fresh[key]) : fresh[key]]),
  ) as Value;
}

/** The trail says what each skill was given, whatever the settings were then. */
function mergedSkills(old: CreatureData, fresh: CreatureData): CreatureData["skills"] {
  const skills = { ...fresh.skills };
  const trail = old.conversion?.trail ?? [];
  for (const [key, entry] of Object.entries(old.skills)) {
    const given = trail
      .filter(({ targets }) => targets.includes(`skills.${skillKey(key)}`))
      .map(({ result }) => result ?? 0);
    const isUsersFigure = given.length === 0 || entry.base !== Math.max(...given);
    const base = isUsersFigure && entry.base > 0 ? entry.base : (fresh.skills[key]?.base ?? 0);
    if (isUsersFigure || key in skills || entry.bought !== 0 || entry.override !== null)
      skills[key] = { ...entry, base };
  }
  return skills;
}

/** The converter numbers its items; any other id is that of something the user added. */
function numberOf({ _id }: ItemSource): number | undefined {
  return /^item\d{12}$/.test(_id) ? Number(_id.replace("item", "")) : undefined;
}

/** Takes the item's namesake out of the list, so that two daggers pair off one by one. */
function takeLike(list: ItemSource[], { name, type }: ItemSource): ItemSource | undefined {
  const index = list.findIndex((other) => other.name === name && other.type === type);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** Also gives each new item's id on the actor, by its target in the trail. */
function mergedItems(base: ItemSource[], mine: ItemSource[], fresh: ItemSource[]): [ItemSource[], Map<string, string>] {
  const [earlier, spare] = [[...base], mine.filter(numberOf)];
  let last = Math.max(0, ...spare.map((item) => numberOf(item) ?? 0));
  const ids = new Map<string, string>();
  const items = fresh.flatMap((item): ItemSource[] => {
    const [before, kept] = [takeLike(earlier, item), takeLike(spare, item)];
    // It was there before, so the user has used it up, renamed it or thrown it away.
    if (before && !kept) return [];
    const _id = kept?._id ?? `item${String(++last).padStart(12, "0")}`;
    ids.set(`items.${item._id}`, `items.${_id}`);
    return [{ ...(kept ? merged(before ?? item, kept, item) : item), _id }];
  });
  // What only the old conversion had goes. What neither has was renamed, and stays.
  const renamed = spare.filter((item) => !takeLike(earlier, item));
  return [[...items, ...renamed, ...mine.filter((item) => !numberOf(item))], ids];
}

/** A new conversion, with all that was bought, set by hand or changed in play since the old one, `base`. */
export function mergeUpdate<Own extends Contents>(base: Contents, mine: Own, fresh: Contents): Own {
  const [items, ids] = mergedItems(base.items, mine.items, fresh.items);
  const retarget = (step: TrailStep): TrailStep => ({
    ...step,
    targets: step.targets.map((target) => ids.get(target) ?? target),
  });
  const { conversion, notes, edition } = fresh.system;
  const own = mine.system.notes;
  const hasBothChanged = own !== base.system.notes && notes !== base.system.notes && !own.includes(notes);
  const system = {
    ...merged(base.system, mine.system, fresh.system),
    ...(hasBothChanged && { notes: own + notes }),
    edition,
    skills: mergedSkills(mine.system, fresh.system),
    conversion: conversion && { ...conversion, trail: conversion.trail.map(retarget) },
  };
  return { ...mine, system, items };
}
