/** The characters that could be in the party: all but the GM's foes and bystanders. */
export function friendlyCharacters(): Actor.Implementation[] {
  const isFriendly = ({ hasPlayerOwner, prototypeToken }: Actor.Implementation): boolean =>
    hasPlayerOwner || prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return game.actors
    .filter((actor) => actor.isOfType("character") && actor.system.classes.length > 0 && isFriendly(actor))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** The players' characters; or, where none has been handed out, all the friendly ones. */
export function party(): Actor.Implementation[] {
  const friends = friendlyCharacters();
  const played = friends.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return played.length > 0 ? played : friends;
}
