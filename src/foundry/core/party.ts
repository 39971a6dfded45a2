type Member = Actor.Implementation;
type TokenDoc = TokenDocument.Implementation;

/** It is kept on each actor, so that two GMs can't overwrite each other. `id` tells the actor from a duplicate of it. */
export interface PartyMark {
  id: string;
  isMember: boolean;
}

/** What a GM has said of this actor; nothing if it is left to the map. */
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

/** Those that a GM may put in the party. An unlinked monster is a kind of creature, and not one creature. */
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

/** A friend of the GM's who lies hidden, or has turned hostile, doesn't count. */
function standingOn(scenes: readonly Scene.Implementation[], friends: readonly Member[]): Member[] {
  const tokens = scenes.flatMap((scene) => scene.tokens.contents);
  const isOpenlyFriendly = ({ hidden, disposition }: TokenDoc): boolean =>
    !hidden && disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return friends.filter(({ id, hasPlayerOwner }) =>
    tokens.some((token) => token.actorId === id && (hasPlayerOwner || isOpenlyFriendly(token))),
  );
}

/** It goes by the active scene, and not the one in view, so that every user gets the same answer. */
function whoIsThere(): Member[] {
  const friends = friendlyCharacters();
  const { active, contents } = game.scenes;
  const onTheMap = standingOn(active ? [active] : [], friends);
  if (onTheMap.some(({ hasPlayerOwner }) => hasPlayerOwner)) return onTheMap;
  const played = friends.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  // With no player's character on it, the active scene may be a title page, or an inn with its keeper.
  if (played.length === 0 && onTheMap.length > 0) return onTheMap;
  const withPlayers = contents.filter((scene) => played.length === 0 || standingOn([scene], played).length > 0);
  return [standingOn(withPlayers, friends), played, friends].find(({ length }) => length > 0) ?? [];
}

/** Those that a GM has ticked, and of the rest those who are there. Every client gets the same. */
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

/** The hooks after which the party may be another. */
// prettier-ignore
export const PARTY_HOOKS = [
  "createActor", "updateActor", "deleteActor", "createToken", "updateToken", "deleteToken", "updateScene",
] as const;
