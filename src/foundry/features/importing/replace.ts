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
 * What becomes of each unlinked token's own hit points, by its id, when the actor's are to be these. `undone` are the
 * moves of an update that is being taken back.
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
 * The actor is one write, so that it is never half updated. As with Foundry's Import Data, an update that is not
 * recursive replaces the items too (foundryvtt#12769). Its unlinked tokens follow.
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
  // R36. A new maximum moves the hit points of the wounded, perhaps across zero.
  if (system.hp.max !== oldMax) await catchUpMarks(actor);
  const followers = new Set(game.scenes.contents.flatMap((scene) => followersOf(actor, scene)));
  for (const token of tokensOf(actor)) {
    const { from, to: hp } = moves[token.id ?? ""] ?? {};
    if (!hp || !token.actor || (hp.value === from?.value && hp.max === from?.max)) continue;
    await updateByPath(token.actor, { system: { hp } });
    // An update is no edit of the token, which goes on following its actor.
    if (followers.has(token)) await updateByPath(token, { "flags.simgens.givenHp": { own: hp, actor: system.hp } });
  }
}
