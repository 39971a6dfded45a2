import type { CreatureData, ItemSource } from "../model/stored.ts";
import { canonical, isRecord } from "../shared/json.ts";
import {
  actorFigures,
  baseItem,
  baseOf,
  differences,
  itemFigures,
  markOf,
  type Base,
  type BaseItem,
  type Contents,
  type Figures,
  type Marks,
} from "./figures.ts";

/** Whether the source wins the conflict over a figure's path, `items.<id>` or `items.<id>.<path>`. */
export type Takes = (key: string) => boolean;

export interface Merged<Own> {
  contents: Own;
  /** The keys that play and the source have both changed, whichever won. */
  conflicts: string[];
  /** The new source, with its items under the ids that they have on the actor. */
  base: Base;
}

/** At these paths, a difference from a guessed base is put down to play, not to an older converter. */
const PLAYED =
  /^(?:name|img|notes|description|hp\.wounds|burden|classes|quantity|equipped|prepared|spent|uses\.spent|identified|disguise|light\.left)$|^(?:coins|advancement|skills)\.|override$/i;

/** The converter numbers its items; any other id is that of something the user added. */
export function isNumbered({ _id }: ItemSource): boolean {
  return /^item\d{12}$/.test(_id);
}

function withValue<Group extends object>(group: Group, [key = "", ...rest]: string[], value: unknown): Group {
  const inner = (group as Record<string, unknown>)[key];
  return { ...group, [key]: rest.length > 0 ? withValue(isRecord(inner) ? inner : {}, rest, value) : value };
}

function withFigure<Own extends Contents>(own: Own, path: string, value: unknown, fresh: CreatureData): Own {
  if (path === "name") return { ...own, name: value };
  const { hp, skills } = own.system;
  const [group, key = "", part = "base"] = path.split(".");
  const change = (changes: Partial<CreatureData>): Own => ({ ...own, system: { ...own.system, ...changes } });
  if (path === "hp.max") return change({ hp: { max: Number(value), value: hp.value + Number(value) - hp.max } });
  if (path === "hp.wounds") return change({ hp: { ...hp, value: hp.max - Number(value) } });
  if (group !== "skills") return { ...own, system: withValue(own.system, path.split("."), value) };

  const { [key]: held = fresh.skills[key], ...others } = skills;
  if (!held) return own;
  const entry = { ...held, [part]: value ?? (part === "override" ? null : 0) };
  const isGone = !Object.hasOwn(fresh.skills, key) && !entry.base && !entry.bought && entry.override === null;
  return change({ skills: isGone ? others : { ...skills, [key]: entry } });
}

function withItemFigure(item: ItemSource, [path, value]: [string, unknown]): ItemSource {
  return withValue(item, path === "name" || path === "img" ? [path] : ["system", ...path.split(".")], value);
}

const isNamesake = (one: Pick<BaseItem, "name" | "type">, other: Pick<BaseItem, "name" | "type">): boolean =>
  one.type === other.type && one.name.toLowerCase() === other.name.toLowerCase();

/** Pairs items one to one. Each test in turn pairs what the earlier tests left over. */
function pairOff<One, Other>(
  ones: readonly One[],
  others: readonly Other[],
  ...tests: ((one: One, other: Other) => boolean)[]
): Map<One, Other> {
  const [pairs, free] = [new Map<One, Other>(), [...others]];
  for (const test of tests) {
    for (const one of ones) {
      const index = pairs.has(one) ? -1 : free.findIndex((other) => test(one, other));
      for (const other of index < 0 ? [] : free.splice(index, 1)) pairs.set(one, other);
    }
  }
  return pairs;
}

/** Maps each item of the base to the sheet's item, which may be renamed. A guessed base's ids may be wrong. */
export function heldItems({ items, isGuessed }: Base, mine: readonly ItemSource[]): Map<BaseItem, ItemSource> {
  const hasId = (old: BaseItem, own: ItemSource): boolean => old.id === own._id && old.type === own.type;
  if (!isGuessed) return pairOff(items, mine, hasId);
  return pairOff(
    items,
    mine.filter(isNumbered),
    (old, own) => hasId(old, own) && isNamesake(old, own),
    isNamesake,
    hasId,
  );
}

class Merge {
  readonly conflicts: string[] = [];

  constructor(
    private readonly base: Base,
    private readonly takes: Takes,
  ) {}

  #sourceWins(key: string): boolean {
    this.conflicts.push(key);
    return this.takes(key);
  }

  /** The figures to take from the source. */
  taken(base: Marks, mine: Figures, fresh: Figures, prefix = ""): [string, unknown][] {
    return [...fresh].filter(([path, value]) => {
      const [old, own, next] = [base[path], markOf(path, mine.get(path)), markOf(path, value)];
      if (own === next) return false;
      if (old === own) return true;
      const isDisputed = old !== next || (this.base.isGuessed === true && !PLAYED.test(path));
      return isDisputed && this.#sourceWins(prefix + path);
    });
  }

  /** Returns the merged items, the source's items under the sheet's ids, and a map from the source's ids to those. */
  items(
    mine: ItemSource[],
    fresh: ItemSource[],
  ): { items: ItemSource[]; given: ItemSource[]; ids: Map<string, string> } {
    const held = heldItems(this.base, mine);
    const earlier = pairOff(
      fresh,
      this.base.items,
      (item, old) => item._id === old.id && isNamesake(item, old),
      isNamesake,
    );
    const claimed = new Set(held.values());
    // An item that was gained in play and is now in the source too is merged, not duplicated.
    const found = pairOff(
      fresh.filter((item) => !earlier.has(item)),
      mine.filter((own) => !claimed.has(own)),
      isNamesake,
    );
    const ownOf = (item: ItemSource): ItemSource | undefined => {
      const old = earlier.get(item);
      return old ? held.get(old) : found.get(item);
    };

    const used = new Set([...mine.map(({ _id }) => _id), ...this.base.items.map(({ id }) => id)]);
    const idFor = (item: ItemSource): string => {
      const gone = earlier.get(item)?.id;
      if (gone && !mine.some(({ _id }) => _id === gone)) return gone;
      let id = item._id;
      for (let number = used.size; used.has(id); number++) id = `item${String(number).padStart(12, "0")}`;
      used.add(id);
      return id;
    };
    const ids = new Map(fresh.map((item) => [item._id, ownOf(item)?._id ?? idFor(item)]));

    const items = new Map(mine.map((item) => [item._id, item]));
    const given = fresh.map((item) => {
      const _id = ids.get(item._id) ?? item._id;
      const shot = item.type === "weapon" && ids.get(item.system.ammunition);
      const next = shot ? withItemFigure({ ...item, _id }, ["ammunition", shot]) : { ...item, _id };
      const merged = this.#item(earlier.get(item), ownOf(item), next);
      if (merged) items.set(_id, merged);
      return next;
    });
    const staying = new Set(earlier.values());
    for (const [old, own] of held) {
      if (staying.has(old)) continue;
      const isUntouched = differences(old.marks, baseItem(own).marks).length === 0;
      if (isUntouched || this.#sourceWins(`items.${own._id}`)) items.delete(own._id);
    }
    return { items: [...items.values()], given, ids };
  }

  #item(old: BaseItem | undefined, own: ItemSource | undefined, next: ItemSource): ItemSource | undefined {
    if (own) {
      // An item that was gained in play takes only its quantity from the source.
      const figures = new Map([...itemFigures(next)].filter(([path]) => old ?? path === "quantity"));
      return this.taken(old?.marks ?? {}, itemFigures(own), figures, `items.${own._id}.`).reduce(withItemFigure, own);
    }
    if (!old) return next;
    // The item was removed in play, unless it is a feature that an older converter never made.
    const isDisputed =
      differences(old.marks, baseItem(next).marks).length > 0 || (this.base.isGuessed && next.type === "feature");
    return isDisputed && this.#sourceWins(`items.${next._id}`) ? next : undefined;
  }
}

/**
 * A three-way merge: for each figure, takes what `fresh` has changed since `base`, and keeps what play has changed. If
 * both have, play wins unless `takes` says otherwise. An undo passes the actor's earlier state as `fresh`.
 */
export function merge<Own extends Contents>(
  base: Base,
  mine: Own,
  fresh: Contents,
  takes: Takes = () => false,
): Merged<Own> {
  const run = new Merge(base, takes);
  const dropped = Object.keys(base.marks).flatMap((path): [string, null][] =>
    path.startsWith("skills.") ? [[path, null]] : [],
  );
  const figures = new Map([...dropped, ...actorFigures(fresh)]);
  // The portrait is kept so that it still matches the token's image, which an update doesn't change.
  figures.delete("img");
  if (fresh.name === undefined) figures.delete("name");
  const own = run
    .taken(base.marks, actorFigures(mine), figures)
    .reduce((each, [path, value]) => withFigure(each, path, value, fresh.system), mine);
  const { items, given, ids } = run.items(mine.items, fresh.items);

  const [old, next] = [mine.system.conversion, fresh.system.conversion];
  const retarget = (target: string): string => target.replace(/(?<=^items\.).*/, (id) => ids.get(id) ?? id);
  const conversion = next && {
    ...next,
    trail: next.trail.map((step) => ({ ...step, targets: step.targets.map(retarget) })),
    reviewed: next.reviewed || (old?.reviewed === true && canonical(old.warnings) === canonical(next.warnings)),
  };
  return {
    contents: { ...own, system: { ...own.system, conversion }, items },
    conflicts: run.conflicts,
    base: baseOf({ ...fresh, items: given }),
  };
}
