import { storedEffect } from "../../core/effects.ts";
import { actorsWithEffects, worldActorAt } from "../../core/world.ts";
import { request } from "../../core/writer/perform.ts";

/** R31. Ends each grip whose partner is gone or no longer grips back. `gone` is an actor that has left the map. */
export async function freeLoneGrips(gone?: string): Promise<void> {
  if (game.users.activeGM && !game.user.isActiveGM) return;
  for (const actor of actorsWithEffects().filter(({ isOwner }) => isOwner)) {
    for (const { key, grip } of actor.effects.map(storedEffect)) {
      if (!grip) continue;
      const partner = worldActorAt(grip.partner);
      const isMutual = partner?.effects.some((effect) => storedEffect(effect).grip?.partner === actor.uuid);
      if (!isMutual || gone === actor.uuid || gone === grip.partner)
        await request("endEffect", { actor: actor.uuid, key });
    }
  }
}

export function watchGrips(): void {
  Hooks.on("deleteActiveEffect", (effect: ActiveEffect.Implementation) => {
    if (storedEffect(effect).grip) void freeLoneGrips();
  });
  Hooks.on("deleteActor", () => void freeLoneGrips());
  Hooks.on("deleteToken", ({ actorLink, actorId, parent }: TokenDocument.Implementation) => {
    // A linked actor outlives its token.
    const hasLeft = actorLink && !parent?.tokens.some((token) => token.actorId === actorId);
    void freeLoneGrips(hasLeft ? game.actors.get(actorId ?? "")?.uuid : undefined);
  });
}
