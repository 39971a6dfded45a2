import { redrawSheets } from "../ui/redraw.ts";
import { redrawCards } from "./copies.ts";

/** A grappler's moves depend on its partner and the turn, and Foundry doesn't redraw its sheet when those change. */
function redrawGrapplers(): void {
  redrawSheets(({ statuses }) => statuses.has("grappled"));
}

/** Redraws cards and sheets when other documents that they depend on change. */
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
    // A Medicine check removes the button from the card that asked for the check.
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
