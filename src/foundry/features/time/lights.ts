import { flameOf } from "../../../rules/world/light.ts";
import { perform } from "../../core/writer/perform.ts";

/** Ends a lamp's light effect when the lamp is deleted. */
export function watchLamps(): void {
  Hooks.on("deleteItem", ({ actor, id }: Item.Implementation, _options, userId) => {
    const flame = userId === game.user.id && flameOf(actor?.toRecord()?.effects ?? [], id ?? "");
    if (actor && flame) void perform("endEffect", { actor: actor.uuid, key: flame.key });
  });
}
