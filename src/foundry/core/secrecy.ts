import { knowledge, type Knowledge, type Onlooker } from "../../play/knowledge.ts";
import { party } from "./party.ts";
import { gmsOnly, tokenOf, worldActorAt } from "./world.ts";

// Reads from the world what `src/play/knowledge.ts` needs to know.

/** Passed in place of a user, for content that all the players will see. */
export const ANY_PLAYER = null;

type Who = User.Implementation | typeof ANY_PLAYER;

interface Card {
  showsDifficulty?: boolean;
}

const hidesFigures = (): boolean => game.settings.get("simgens", "hideFigures");

/** Returns whether a player owns the actor, or it is in the party. */
export function isFriend(actor: Actor.Implementation): boolean {
  return actor.hasPlayerOwner || (!actor.isToken && party().includes(actor));
}

export function onlooker(who: Who = game.user, { showsDifficulty = false }: Card = {}): Onlooker {
  return {
    isGM: who?.isGM ?? false,
    isSecret(uuid) {
      if (who?.isGM || !hidesFigures()) return false;
      if (uuid === "") return !showsDifficulty;
      const actor = worldActorAt(uuid);
      return !(actor?.hasPlayerOwner || (who && actor?.testUserPermission(who, "OBSERVER")));
    },
    stake(uuid) {
      const actor = who?.isGM ? undefined : worldActorAt(uuid);
      return !actor || !isFriend(actor) ? 0 : who && actor.testUserPermission(who, "OWNER") ? 2 : 1;
    },
  };
}

/** Whether the characters can't see an actor of the GM's: it is hidden, invisible, out of sight or not on the map. */
export function isUnseen(actor: Actor.Implementation, token: TokenDocument.Implementation | null | undefined): boolean {
  if (actor.hasPlayerOwner) return false;
  if (token?.hidden) return true;
  if (!hidesFigures()) return false;
  if (!token)
    return !isFriend(actor) && !game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
  // Only a player's own client knows what that player's tokens see.
  if (!game.user.isGM) return token.object?.isVisible === false && !token.object.isTargeted;
  return actor.statuses.has("invisible") && !isFriend(actor);
}

/** Returns what a user knows of an actor now. A card instead uses the visibility stored when it was rolled. */
export function knowledgeOf(uuid: string, who: Who = game.user, card?: Card): Knowledge {
  const actor = worldActorAt(uuid);
  return knowledge({ uuid, isHidden: actor ? isUnseen(actor, tokenOf(actor)) : false }, onlooker(who, card));
}

/** Returns the name that players see. The token's name is preferred, since it may be a disguise. */
export function knownName(actor: Actor.Implementation): string {
  return tokenOf(actor)?.name ?? (actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name || actor.name);
}

/** Returns undefined (use the roll mode) if all the actors are the players' friends, and otherwise the GMs only. */
export function audienceFor(actors: readonly Actor.Implementation[]): ReturnType<typeof gmsOnly> | undefined {
  return actors.length > 0 && actors.every(isFriend) ? undefined : gmsOnly();
}

/** Like `audienceFor`, for a card that reveals an actor's stats. */
export function audienceForFigures(actor: Actor.Implementation | undefined): ReturnType<typeof gmsOnly> | undefined {
  return actor?.hasPlayerOwner || !game.user.isGM ? undefined : gmsOnly();
}
