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

/** Finds live windows by their CSS class, so that start-up doesn't have to import `LiveWindow`. */
export function refreshLiveWindows(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window.options.classes.includes("simgens-live")) void (window as LiveWindow).refresh();
  }
}
