import type { Contents } from "../../../importing/figures.ts";
import type { Known } from "../../../importing/known.ts";
import type { Module } from "../../../importing/matching.ts";
import { storedClassic, storedContents } from "../../core/compat.ts";
import type { StoredBase } from "./marks.ts";

export function namedContents(actor: Actor.Implementation): Contents {
  return { ...storedContents(actor), name: actor.name, img: actor.img ?? "" };
}

/** Where none is stored, the import and the file stand for it. A duplicate is the GM's own, and is of none. */
export function moduleOf(actor: Actor.Implementation): Module | undefined {
  const { created, module } = actor.flags.simgens ?? {};
  if (created && created.id !== actor.id) return undefined;
  if (module || !created) return module;
  const file = actor.toRecord(null)?.system.conversion?.source.file ?? "";
  return { id: `${created.import} ${file}`, title: /^(.*)\.\w+$/.exec(file)?.[1] ?? "" };
}

/** What an actor was converted from; nothing for one made by hand. */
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
    // A world may have thousands of actors, and these are needed only of those that are matched.
    get contents() {
      return (contents ??= namedContents(actor));
    },
    get base() {
      const stored = base ? (JSON.parse(base) as StoredBase) : undefined;
      return stored?.format === conversion.source.format ? stored : undefined;
    },
  };
}

/** Those that this user could update. Of two that fit alike, a player's is matched first, and a duplicate last. */
export function knownActors(): Known[] {
  const rank = ({ id, hasPlayerOwner, flags }: Actor.Implementation): number =>
    hasPlayerOwner ? 0 : (flags.simgens?.created?.id ?? id) === id ? 1 : 2;
  return game.actors
    .filter(({ isOwner }) => isOwner)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((actor) => originOf(actor) ?? []);
}
