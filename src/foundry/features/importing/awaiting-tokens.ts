import { markOn } from "./marks.ts";

// An actor that is imported with tokens is flagged until they are placed. The flag distinguishes an interrupted import
// from one whose tokens the GM has since deleted.

function isMarked(actor: Actor.Implementation): boolean {
  return markOn(actor, "created") !== undefined && actor.flags.simgens?.created?.awaitsTokens === true;
}

/** Also checks the scenes, because an import can be interrupted after placing tokens but before clearing the flag. */
export function awaitsTokens(actor: Actor.Implementation): boolean {
  return isMarked(actor) && !game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id));
}

export async function stopAwaitingTokens(actors: readonly Actor.Implementation[]): Promise<void> {
  const changes = actors
    .filter((actor) => actor.isOwner && isMarked(actor))
    .map(({ id }) => ({ _id: id, "flags.simgens.created.awaitsTokens": false }));
  if (changes.length > 0) await Actor.implementation.updateDocuments(changes);
}

/** Clears a leftover flag when a user deletes a token, so that a later import doesn't place the token again. */
export function watchDeletedTokens(): void {
  Hooks.on("deleteToken", ({ actorId }, _options, userId) => {
    const actor = game.actors.get(actorId ?? "");
    if (actor && userId === game.user.id) void stopAwaitingTokens([actor]);
  });
}
