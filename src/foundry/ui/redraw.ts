import type { LiveWindow } from "./live-window.ts";

export function redrawSheets(isAffected: (actor: Actor.Implementation) => boolean = () => true): void {
  for (const window of foundry.applications.instances.values()) {
    if (window instanceof foundry.applications.sheets.ActorSheetV2 && isAffected(window.actor)) void window.render();
  }
}

export function redrawItemSheets(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window instanceof foundry.applications.sheets.ItemSheetV2) void window.render();
  }
}

/** Known by their class name, so that start-up needn't load them. */
export function refreshLiveWindows(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window.options.classes.includes("simgens-live")) void (window as LiveWindow).refresh();
  }
}
