import { message } from "../../rules/message.ts";
import { ownHitPoints, updateByPath } from "../compat.ts";
import { translate } from "../i18n.ts";
import type { Contents } from "../views/importing/figures.ts";
import { tokenHitPoints } from "../views/importing/token-hp.ts";
import type { ActorMarks } from "./marks.ts";

export function tokensOf({ id }: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
}

/** A room's folder takes its new name with half of its actors, unless the GM has given it another. */
async function renameRoom(actor: Actor.Implementation, section: string | undefined): Promise<void> {
  const { folder } = actor;
  if (!game.user.isGM || !section || !folder || folder.name !== actor.flags.simgens?.section) return;
  const others = game.actors.filter((each) => each.folder === folder && each !== actor);
  const staying = others.filter(({ flags }) => flags.simgens?.section === folder.name).length;
  const moved = others.filter(({ flags }) => flags.simgens?.section === section).length + 1;
  if (section !== folder.name && moved >= staying) await folder.update({ name: section });
}

/**
 * The actor is one write, so that it is never half updated. As with Foundry's Import Data, an update that is not
 * recursive replaces the items too (foundryvtt#12769). Its folder and its unlinked tokens follow.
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

  await renameRoom(actor, marks.section);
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
  for (const { token, hp } of tokens) if (hp && token.actor) await updateByPath(token.actor, { system: { hp } });
}
