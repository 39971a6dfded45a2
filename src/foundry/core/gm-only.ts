import { message } from "../../shared/message.ts";
import { notify } from "./i18n.ts";

/** Returns whether the user is a GM, and shows a warning if not. */
export function isGMOrWarn(): boolean {
  if (!game.user.isGM) notify("warn", message("Refusal.gmOnly"));
  return game.user.isGM;
}
