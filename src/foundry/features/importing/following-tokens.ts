import { perform } from "../../core/writer/perform.ts";

type HitPoints = Record<"value" | "max", number>;

/** A token's hit points and its actor's when they were assigned. Stored only if they weren't printed or typed. */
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

/** Returns the tokens whose hit points are untouched, while their actor's have since changed. */
export function followersOf(actor: Actor.Implementation, scene: Scene.Implementation): TokenDocument.Implementation[] {
  return scene.tokens.filter((token) => {
    const given = token.actorId === actor.id && !token.actorLink && token.flags.simgens?.givenHp;
    return Boolean(given && !isSame(given.actor, hitPointsOf(actor)) && isSame(given.own, hitPointsOf(token.actor)));
  });
}

/** Copies a change of an actor's hit points to those of its tokens that are neither wounded nor edited. */
export function watchHitPoints(): void {
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    const isSet = foundry.utils.hasProperty(changed, "system.hp") && !actor.isToken && !actor.pack;
    if (isSet && userId === game.user.id && game.scenes.some((scene) => followersOf(actor, scene).length > 0))
      void perform("passOnHitPoints", { actor: actor.uuid });
  });
}
