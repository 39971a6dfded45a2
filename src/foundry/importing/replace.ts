import { message } from "../../rules/message.ts";
import { catchUpMarks } from "../chat/vitality.ts";
import { ownHitPoints, updateByPath } from "../compat.ts";
import { translate } from "../i18n.ts";
import type { Contents } from "../views/importing/figures.ts";
import { tokenHitPoints } from "../views/importing/token-hp.ts";
import { followersOf } from "./following-tokens.ts";
import type { ActorMarks } from "./marks.ts";

export function tokensOf({ id }: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

/**
 * The actor is one write, so that it is never half updated. As with Foundry's Import Data, an update that is not
 * recursive replaces the items too (foundryvtt#12769). Its unlinked tokens follow.
 */
export async function replaceContents(
  actor: Actor.Implementation,
  { name = actor.name, system, items }: Contents,
  marks: ActorMarks = {},
  ownership?: Record<string, number>,
): Promise<void> {
  const { flags, prototypeToken } = actor.toObject();
  const simgens = { ...flags.simgens, ...marks };
  const old = { max: actor.toRecord(null)?.system.hp.max ?? 0, roster: flags.simgens?.roster };
  const next = { max: system.hp.max, roster: simgens.roster };
  const tokens = tokensOf(actor)
    .filter(({ actorLink, isOwner }) => !actorLink && isOwner)
    .map((token) => ({ token, hp: tokenHitPoints(token.name, ownHitPoints(token), old, next) }));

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
  if (system.hp.max !== old.max) await catchUpMarks(actor);
  const followers = new Set(game.scenes.contents.flatMap((scene) => followersOf(actor, scene)));
  for (const { token, hp } of tokens) {
    if (!hp || !token.actor) continue;
    await updateByPath(token.actor, { system: { hp } });
    // An update is no edit of the token, which goes on following its actor.
    if (followers.has(token)) await updateByPath(token, { "flags.simgens.givenHp": { own: hp, actor: system.hp } });
  }
}
