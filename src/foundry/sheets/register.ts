import { ITEM_ICONS } from "../../convert/icons.ts";
import { langKey } from "../core/i18n.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { SimgensItemSheet } from "./item-sheet.ts";
import { MonsterSheet } from "./monster-sheet.ts";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const common = { makeDefault: true, label: langKey("Sheet.label") };
  DocumentSheetConfig.registerSheet(Actor, "simgens", CharacterSheet, { ...common, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, "simgens", MonsterSheet, { ...common, types: ["monster"] });
  DocumentSheetConfig.registerSheet(Item, "simgens", SimgensItemSheet, { ...common, types: Object.keys(ITEM_ICONS) });
}
