import { storedEffect } from "../documents/effects.ts";
import { redrawSheets, refreshLiveWindows } from "../redraw.ts";
import { perform } from "../writer/perform.ts";

/** R39. Has the active GM end what the clock has run out. */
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
