import type { Page } from "../../convert/paper/page.ts";
import { translate } from "../i18n.ts";
import { printPages } from "../print.ts";
import { sheetPage } from "../views/paper/sheet.ts";
import { asKnown } from "../views/knowledge.ts";
import type { ActorRecord } from "../views/records.ts";

/** A character's sheet is handed to a player, so it keeps an unidentified item's secret whoever prints it. */
export function pageOf(record: ActorRecord): Page {
  const known = game.user.isGM && record.type === "monster" ? record : asKnown(record);
  return sheetPage(known, translate, game.settings.get("simgens", "money"));
}

export function printSheet(actor: Actor.Implementation): void {
  const record = actor.toRecord(actor.token);
  if (record) printPages([pageOf(record)]);
}
