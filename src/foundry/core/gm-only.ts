import { message } from "../../shared/message.ts";
import { notify } from "./i18n.ts";

/** Anyone else is told why nothing happens. */
export function isGMOrWarn(): boolean {
  if (!game.user.isGM) notify("warn", message("Refusal.gmOnly"));
  return game.user.isGM;
}
