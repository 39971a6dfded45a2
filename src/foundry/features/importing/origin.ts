import type { Contents } from "../../../importing/figures.ts";
import type { Known } from "../../../importing/known.ts";
import type { Module } from "../../../importing/matching.ts";
import { storedClassic, storedContents } from "../../core/compat.ts";
import type { StoredBase } from "./marks.ts";

export function namedContents(actor: Actor.Implementation): Contents {
  return { ...storedContents(actor), name: actor.name, img: actor.img ?? "" };
}

/** Returns the actor's adventure module, derived from its import and file if none is stored. A duplicate has none. */
export function moduleOf(actor: Actor.Implementation): Module | undefined {
  const { created, module } = actor.flags.simgens ?? {};
  if (created && created.id !== actor.id) return undefined;
  if (module || !created) return module;
  const file = actor.toRecord(null)?.system.conversion?.source.file ?? "";
  return { id: `${created.import} ${file}`, title: /^(.*)\.\w+$/.exec(file)?.[1] ?? "" };
}

/** Returns what an actor was converted from, or undefined for an actor made by hand. */
export function originOf(actor: Actor.Implementation): Known | undefined {
  if (!actor.isOfType("character", "monster")) return undefined;
  const conversion = actor.toRecord(null)?.system.conversion;
  const classic = conversion && storedClassic(conversion);
  if (!conversion || !classic || !actor.id) return undefined;
  const { section, corrections, roster, base } = actor.flags.simgens ?? {};
  let contents: Contents | undefined;
  return {
    id: actor.id,
    name: actor.name,
    type: actor.type,
    edition: actor.system.edition,
    classic,
    source: { ...conversion.source, section },
    module: moduleOf(actor),
    roster,
    keepsSecrets: !game.user.isGM,
    corrections: corrections ? (JSON.parse(corrections) as Known["corrections"]) : undefined,
    // These are lazy, because a world may have thousands of actors and only matched ones need them.
    get contents() {
      return (contents ??= namedContents(actor));
    },
    get base() {
      const stored = base ? (JSON.parse(base) as StoredBase) : undefined;
      return stored?.format === conversion.source.format ? stored : undefined;
    },
  };
}

/** Returns the imported actors that this user may update, in matching order: players' first, duplicates last. */
export function knownActors(): Known[] {
  const rank = ({ id, hasPlayerOwner, flags }: Actor.Implementation): number =>
    hasPlayerOwner ? 0 : (flags.simgens?.created?.id ?? id) === id ? 1 : 2;
  return game.actors
    .filter(({ isOwner }) => isOwner)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((actor) => originOf(actor) ?? []);
}
