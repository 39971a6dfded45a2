import { markOn } from "./marks.ts";

// An actor that is imported to be placed is marked until it has had tokens. That tells an import that was cut short
// from one whose tokens the GM has since removed.

function isMarked(actor: Actor.Implementation): boolean {
  return markOn(actor, "created") !== undefined && actor.flags.simgens?.created?.awaitsTokens === true;
}

/** The tokens are written before the mark is lifted, so the mark alone doesn't say. */
export function awaitsTokens(actor: Actor.Implementation): boolean {
  return isMarked(actor) && !game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id));
}

export async function stopAwaitingTokens(actors: readonly Actor.Implementation[]): Promise<void> {
  const changes = actors
    .filter((actor) => actor.isOwner && isMarked(actor))
    .map(({ id }) => ({ _id: id, "flags.simgens.created.awaitsTokens": false }));
  if (changes.length > 0) await Actor.implementation.updateDocuments(changes);
}

/** A token that is deleted on purpose stays deleted, even if the mark outlived its import. */
export function watchDeletedTokens(): void {
  Hooks.on("deleteToken", ({ actorId }, _options, userId) => {
    const actor = game.actors.get(actorId ?? "");
    if (actor && userId === game.user.id) void stopAwaitingTokens([actor]);
  });
}
