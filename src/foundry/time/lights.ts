import { flameOf, kindle } from "../../rules/light.ts";
import { updateByPath } from "../compat.ts";
import { addEffects, endEffects } from "../documents/effects.ts";
import { notify } from "../i18n.ts";
import { inTurn } from "../queue.ts";
import { itemsOfType } from "../views/records.ts";

/** Lights a torch or lantern, or douses it if it is burning. */
export async function toggleLamp(item: Item.Implementation): Promise<void> {
  await inTurn(async () => {
    const { actor } = item;
    const [owner, lamp] = [actor?.toRecord(), item.toRecord()];
    if (!actor || !owner || lamp?.type !== "gear") return;
    const flame = flameOf(owner.effects, lamp._id);
    if (flame) return endEffects(actor, [flame]);

    // Oil that is kept for throwing goes last.
    const carried = [...itemsOfType(owner, "gear"), ...itemsOfType(owner, "weapon")];
    const lit = kindle(
      { id: lamp._id, name: lamp.name, quantity: lamp.system.quantity },
      lamp.system.light,
      carried.map(({ _id, name, system }) => ({ id: _id, name, quantity: system.quantity })),
    );
    if (!("effect" in lit)) {
      notify("warn", lit);
      return;
    }
    await addEffects(actor, [lit.effect]);
    const fuel = actor.items.get(lit.burns?.id ?? "");
    if (fuel && lit.burns) await updateByPath(fuel, { "system.quantity": lit.burns.quantity - 1 });
    else await updateByPath(item, { "system.light.left": 0 });
  });
}

/** A lamp that is thrown away takes its light with it. */
export function watchLamps(): void {
  Hooks.on("deleteItem", ({ actor, id }: Item.Implementation, _options, userId) => {
    const flame = userId === game.user.id && flameOf(actor?.toRecord()?.effects ?? [], id ?? "");
    if (actor && flame) void endEffects(actor, [flame]);
  });
}
