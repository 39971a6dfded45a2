type HitPoints = Record<"value" | "max", number>;

/** On a token whose hit points were neither printed for it nor typed: what it was given, and what its actor had then. */
export interface GivenHitPoints {
  own: HitPoints;
  actor: HitPoints;
}

export function hitPointsOf(actor: Actor.Implementation | null): HitPoints | undefined {
  return actor?.isOfType("character", "monster")
    ? { value: actor.system.hp.value, max: actor.system.hp.max }
    : undefined;
}

const isSame = (a: HitPoints, b: HitPoints | undefined): boolean => a.value === b?.value && a.max === b.max;

async function passOnHitPoints(actor: Actor.Implementation): Promise<void> {
  const hp = hitPointsOf(actor);
  if (!hp) return;
  const follows = (token: TokenDocument.Implementation): boolean => {
    const given = token.actorId === actor.id && !token.actorLink && token.flags.simgens?.givenHp;
    return Boolean(given && !isSame(given.actor, hp) && isSame(given.own, hitPointsOf(token.actor)));
  };
  for (const scene of game.scenes) {
    const changes = scene.tokens
      .filter(follows)
      .map(({ id }) => ({ _id: id, "delta.system.hp": hp, "flags.simgens.givenHp": { own: hp, actor: hp } }));
    if (changes.length > 0) await scene.updateEmbeddedDocuments("Token", changes);
  }
}

/** Hit points that are set on an actor reach those of its tokens that are neither wounded nor edited. */
export function watchHitPoints(): void {
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const isSet = foundry.utils.hasProperty(changed, "system.hp") && !actor.isToken && !actor.pack;
    if (isSet && userId === game.user.id) void passOnHitPoints(actor);
  });
}
