import { storedEffect } from "../../core/effects.ts";
import { perform } from "../../core/writer/perform.ts";
import { redrawSheets, refreshLiveWindows } from "../../ui/redraw.ts";

/** R39. On the active GM's client, ends the effects that have expired. */
export async function runDown({ hasTimePassed = false } = {}): Promise<void> {
  if (game.user.isActiveGM) await perform("runDown", { hasTimePassed });
}

export function watchClock(): void {
  Hooks.on("updateWorldTime", (_time, delta) => {
    redrawSheets(({ effects }) => effects.some((effect) => storedEffect(effect).turns !== null));
    refreshLiveWindows();
    void runDown({ hasTimePassed: delta > 0 });
  });
}
