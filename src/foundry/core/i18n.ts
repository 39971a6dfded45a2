import { translator, type MessageId, type Phrase } from "../../shared/message.ts";

/** For Foundry's own options, which take a full key. */
export function langKey(id: MessageId): string {
  return `SIMGENS.${id}`;
}

export const translate = translator((id) => game.i18n.localize(langKey(id)));

/** Notifications and dialogs take HTML, and a phrase may hold a user's words. */
export function escaped(phrase: Phrase): string {
  return foundry.utils.escapeHTML(translate(phrase));
}

export function notify(level: "info" | "warn" | "error", phrase: Phrase, permanent = false): void {
  // Foundry would log a warning or an error as if the program had failed.
  ui.notifications[level](escaped(phrase), { permanent, console: false });
}
