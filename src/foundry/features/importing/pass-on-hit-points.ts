import * as v from "valibot";
import { actorCommand } from "../../core/writer/command.ts";
import { followersOf, hitPointsOf } from "./following-tokens.ts";

/** This is a command, so that it can't overwrite damage that is applied at the same time. */
export const passOnHitPoints = actorCommand(v.object({ actor: v.string() }), async (actor) => {
  const hp = hitPointsOf(actor);
  const change = { "delta.system.hp": hp, "flags.simgens.givenHp": { own: hp, actor: hp } };
  for (const scene of game.scenes) {
    const changes = followersOf(actor, scene).map(({ id }) => ({ _id: id, ...change }));
    if (changes.length > 0) await scene.updateEmbeddedDocuments("Token", changes);
  }
  return null;
});
