type Member = Actor.Implementation;
type TokenDoc = TokenDocument.Implementation;

/** Stored on each actor, so two GMs can't overwrite each other. `id` stops a duplicated actor from inheriting it. */
export interface PartyMark {
  id: string;
  isMember: boolean;
}

/** Returns the GM's explicit choice for this actor, or undefined if membership follows the tokens on the map. */
export function chosenMembership({ id, flags }: Member): boolean | undefined {
  const mark = flags.simgens?.party;
  return mark?.id === id ? mark.isMember : undefined;
}

export async function chooseMembership(actors: readonly Member[], isMember: boolean | undefined): Promise<void> {
  await Actor.implementation.updateDocuments(
    actors.map(({ id }) => ({ _id: id, "flags.simgens.party": isMember === undefined ? null : { id, isMember } })),
  );
}

function byName(actors: Member[]): Member[] {
  return actors.sort((a, b) => a.name.localeCompare(b.name));
}

/** Returns the actors that a GM may add to the party. Unlinked monsters are left out, as they aren't individuals. */
export function eligibleActors(): Member[] {
  return byName(
    game.actors.filter((actor) =>
      actor.isOfType("character")
        ? actor.system.classes.length > 0
        : actor.isOfType("monster") && actor.prototypeToken.actorLink,
    ),
  );
}

/** The characters that could be in the party: all but the GM's foes and bystanders. */
export function friendlyCharacters(): Member[] {
  const isFriendly = (actor: Member): boolean =>
    actor.hasPlayerOwner ||
    actor.prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ||
    chosenMembership(actor) === true;
  return byName(
    game.actors.filter((actor) => actor.isOfType("character") && actor.system.classes.length > 0 && isFriendly(actor)),
  );
}

/** Returns the friends with a token on these scenes. An NPC whose token is hidden or not friendly doesn't count. */
function standingOn(scenes: readonly Scene.Implementation[], friends: readonly Member[]): Member[] {
  const tokens = scenes.flatMap((scene) => scene.tokens.contents);
  const isOpenlyFriendly = ({ hidden, disposition }: TokenDoc): boolean =>
    !hidden && disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return friends.filter(({ id, hasPlayerOwner }) =>
    tokens.some((token) => token.actorId === id && (hasPlayerOwner || isOpenlyFriendly(token))),
  );
}

/** Infers the party from the active scene, not the viewed one, so that every user gets the same answer. */
function whoIsThere(): Member[] {
  const friends = friendlyCharacters();
  const { active, contents } = game.scenes;
  const onTheMap = standingOn(active ? [active] : [], friends);
  if (onTheMap.some(({ hasPlayerOwner }) => hasPlayerOwner)) return onTheMap;
  const played = friends.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  // An active scene with no player's character may be a title page or an inn, so use it only if players have none.
  if (played.length === 0 && onTheMap.length > 0) return onTheMap;
  const withPlayers = contents.filter((scene) => played.length === 0 || standingOn([scene], played).length > 0);
  return [standingOn(withPlayers, friends), played, friends].find(({ length }) => length > 0) ?? [];
}

/** Returns the party, the same on every client. A GM's explicit choice overrides what the map implies. */
export function party(): Member[] {
  const there = whoIsThere();
  return byName(game.actors.filter((actor) => chosenMembership(actor) ?? there.includes(actor)));
}

/** The living members. */
export function presentParty(): Member[] {
  return party().filter(({ statuses }) => !statuses.has("dead"));
}

export function partyAmong(tokens: Iterable<TokenDoc>): TokenDoc[] {
  const members = new Set<string | null>(party().map(({ id }) => id));
  return [...tokens].filter(({ actorId }) => members.has(actorId));
}

/** The hooks after which the party may have changed. */
// prettier-ignore
export const PARTY_HOOKS = [
  "createActor", "updateActor", "deleteActor", "createToken", "updateToken", "deleteToken", "updateScene",
] as const;
