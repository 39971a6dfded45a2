import type { Contents } from "../../../importing/figures.ts";
import { movedBack, tokenHitPoints, type TokenMove } from "../../../importing/token-hp.ts";
import { message } from "../../../shared/message.ts";
import { catchUpMarks } from "../../chat/vitality.ts";
import { ownHitPoints, updateByPath } from "../../core/compat.ts";
import { translate } from "../../core/i18n.ts";
import { followersOf } from "./following-tokens.ts";
import type { ActorMarks } from "./marks.ts";

export function tokensOf({ id }: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

/**
 * Returns how each unlinked token's hit points change, by token id, when the actor's become `next`. When an update is
 * being undone, `undone` holds the changes that it made.
 */
export function tokenMoves(
  actor: Actor.Implementation,
  next: { max: number; roster: ActorMarks["roster"] },
  undone: Readonly<Record<string, TokenMove>> = {},
): Record<string, TokenMove> {
  const old = { max: actor.toRecord(null)?.system.hp.max ?? 0, roster: actor.flags.simgens?.roster };
  const moves = tokensOf(actor)
    .filter(({ actorLink, isOwner }) => !actorLink && isOwner)
    .map((token) => {
      const [from, earlier] = [ownHitPoints(token), undone[token.id ?? ""]];
      const to =
        earlier?.from.value === undefined
          ? tokenHitPoints(token.name, from, old, next)
          : movedBack(from, earlier, next.max);
      return [token.id ?? "", { from, to: to ?? from }] as const;
    });
  return Object.fromEntries(moves);
}

/**
 * Replaces the actor in one write, so that it is never half updated, and then updates its unlinked tokens. As with
 * Foundry's Import Data, a non-recursive update replaces the items too (foundryvtt#12769).
 */
export async function replaceContents(
  actor: Actor.Implementation,
  { name = actor.name, system, items }: Contents,
  marks: ActorMarks,
  moves: Readonly<Record<string, TokenMove>>,
  ownership?: Record<string, number>,
): Promise<void> {
  const { flags, prototypeToken } = actor.toObject();
  const simgens = { ...flags.simgens, ...marks };
  const oldMax = actor.toRecord(null)?.system.hp.max;

  const changes = {
    name,
    system,
    items: items.map((item) => new Item.implementation(item).toObject()),
    flags: { ...flags, simgens },
    ...(name !== actor.name && prototypeToken.name === actor.name && { prototypeToken: { ...prototypeToken, name } }),
    ...(ownership && { ownership }),
  };
  if (!(await updateByPath(actor, changes, { diff: false, recursive: false })))
    throw new Error(translate(message("Damage.notSaved")));
  // R36. A new maximum shifts a wounded actor's hit points, possibly across zero.
  if (system.hp.max !== oldMax) await catchUpMarks(actor);
  const followers = new Set(game.scenes.contents.flatMap((scene) => followersOf(actor, scene)));
  for (const token of tokensOf(actor)) {
    const { from, to: hp } = moves[token.id ?? ""] ?? {};
    if (!hp || !token.actor || (hp.value === from?.value && hp.max === from?.max)) continue;
    await updateByPath(token.actor, { system: { hp } });
    // Record the new values, so that the token doesn't count as edited and keeps following its actor.
    if (followers.has(token)) await updateByPath(token, { "flags.simgens.givenHp": { own: hp, actor: system.hp } });
  }
}
