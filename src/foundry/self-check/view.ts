import { message } from "../../shared/message.ts";
import { idOfLevelInView, viewOnLevel } from "../core/compat.ts";
import { selectedTokens } from "../core/world.ts";
import { until, verify } from "./steps.ts";
import { isTestScene } from "./traces.ts";

/** Foundry refuses to change scene while it is drawing one. */
export async function viewScene(scene: Scene.Implementation, level?: string): Promise<void> {
  const failure = message("SelfCheck.Fault.notDrawn");
  await until(() => canvas.ready || !canvas.scene, failure);
  if (canvas.scene !== scene) await viewOnLevel(scene, level);
  await until(() => canvas.ready && canvas.scene === scene, failure);
}

function marks(): { selected: string[]; targeted: string[] } {
  return {
    selected: selectedTokens()
      .flatMap(({ id }) => id ?? [])
      .sort(),
    targeted: [...game.user.targets].flatMap(({ document }) => document.id ?? []).sort(),
  };
}

/** Returns a function that restores the current scene, level, selection and targets. */
export function rememberView(): () => Promise<void> {
  // A reload in the middle of a run can leave its scene in view.
  const scene = isTestScene(canvas.scene) ? game.scenes.active : canvas.scene;
  const before = scene === canvas.scene ? marks() : { selected: [], targeted: [] };
  const level = scene === canvas.scene ? idOfLevelInView() : undefined;
  return async () => {
    if (!scene || isTestScene(scene)) return;
    await viewScene(scene, level);
    for (const token of canvas.tokens?.placeables ?? []) {
      const id = token.document.id ?? "";
      token.setTarget(before.targeted.includes(id), { releaseOthers: false });
      if (before.selected.includes(id)) token.control({ releaseOthers: false });
    }
    verify(JSON.stringify(marks()) === JSON.stringify(before), message("SelfCheck.Fault.notRestored"));
  };
}
