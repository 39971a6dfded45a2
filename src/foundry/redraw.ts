import type { LiveWindow } from "./apps/live-window.ts";
import { redrawCards } from "./chat/copies.ts";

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

/** A grappler's moves depend on its partner and on the turn, which its own sheet isn't told of. */
function redrawGrapplers(): void {
  redrawSheets(({ statuses }) => statuses.has("grappled"));
}

/** Keeps cards and sheets true to the documents that they show but don't own. */
export function watchTheWorld(): void {
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) => {
      if (parent) redrawCards(parent.uuid);
      redrawGrapplers();
    });
  }
  for (const hook of ["deleteToken", "deleteActor", "deleteItem", "deleteCombat", "userConnected"] as const) {
    Hooks.on(hook, () => {
      redrawCards();
      redrawGrapplers();
    });
  }
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
    // A Medicine check takes the button off the card that asked for it.
    Hooks.on(hook, ({ contest }: ChatMessage.Implementation) => {
      const patient = contest?.kind === "check" && contest.rows.row1?.target;
      if (patient) redrawCards(patient);
    });
  }
  Hooks.on("updateCombat", (_combat, changed) => {
    if (!("round" in changed)) return;
    redrawCards();
    redrawGrapplers();
  });
}
