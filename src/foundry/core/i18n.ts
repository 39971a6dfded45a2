import { translator, type MessageId, type Phrase } from "../../shared/message.ts";

/** Returns the full localisation key, for Foundry options that need one. */
export function langKey(id: MessageId): string {
  return `SIMGENS.${id}`;
}

export const translate = translator((id) => game.i18n.localize(langKey(id)));

/** Translates and escapes a phrase, since it may contain user input and notifications and dialogs take HTML. */
export function escaped(phrase: Phrase): string {
  return foundry.utils.escapeHTML(translate(phrase));
}

export function notify(level: "info" | "warn" | "error", phrase: Phrase, permanent = false): void {
  // Foundry would log a warning or an error as if the program had failed.
  ui.notifications[level](escaped(phrase), { permanent, console: false });
}
