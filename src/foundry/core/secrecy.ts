import { knowledge, type Knowledge, type Onlooker } from "../../play/knowledge.ts";
import { party } from "./party.ts";
import { gmsOnly, tokenOf, worldActorAt } from "./world.ts";

// Reads from the world what `views/knowledge.ts` needs to know.

/** In place of a user, for what goes to all the players at once. */
export const ANY_PLAYER = null;

type Who = User.Implementation | typeof ANY_PLAYER;

interface Card {
  showsDifficulty?: boolean;
}

const hidesFigures = (): boolean => game.settings.get("simgens", "hideFigures");

/** The players' own, or in the party with them. */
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

/** What someone knows of an actor as things stand. A card goes by how they stood when it was rolled. */
export function knowledgeOf(uuid: string, who: Who = game.user, card?: Card): Knowledge {
  const actor = worldActorAt(uuid);
  return knowledge({ uuid, isHidden: actor ? isUnseen(actor, tokenOf(actor)) : false }, onlooker(who, card));
}

/** What the players call an actor. A stranger is known by its token, which may be a disguise. */
export function knownName(actor: Actor.Implementation): string {
  return tokenOf(actor)?.name ?? (actor.hasPlayerOwner ? actor.name : actor.prototypeToken.name || actor.name);
}

/** Who is told news of these actors: the GMs alone, unless all are the party's. Then it is left to the roll mode. */
export function audienceFor(actors: readonly Actor.Implementation[]): ReturnType<typeof gmsOnly> | undefined {
  return actors.length > 0 && actors.every(isFriend) ? undefined : gmsOnly();
}

/** As `audienceFor`, for news that gives an actor's figures. */
export function audienceForFigures(actor: Actor.Implementation | undefined): ReturnType<typeof gmsOnly> | undefined {
  return actor?.hasPlayerOwner || !game.user.isGM ? undefined : gmsOnly();
}
