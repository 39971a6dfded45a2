import { readHitPoints, setSaves } from "../common/figures.ts";
import { actorNotes, type Remark } from "../common/notes.ts";
import type { Sheet } from "../common/system-reader.ts";
import { readCharacter } from "./character.ts";
import type { Fork } from "./fork.ts";
import { readItems } from "./items.ts";
import { readMonster } from "./monster.ts";

const TEMPLATE_HIT_POINTS = 20;

/** An actor of Old-School Essentials, or of a system forked from it. */
export function readActor(sheet: Sheet, fork: Fork): void {
  const { system, actor } = sheet;
  fork.readThac0(sheet);
  fork.readMove(sheet);
  const saves = fork.saves.map((keys) => keys.map((key) => system.positive(`saves.${key}.value`)).find(Boolean));
  setSaves(actor, saves, "saves");
  actor.alignment = system.text("details.alignment");
  const remarks = sheet.isMonster ? readMonster(sheet, fork) : readCharacter(sheet);
  if (!hasTemplateHitPoints(sheet)) readHitPoints(sheet, "hp");
  readItems(sheet, fork);
  const prose = ["details.biography", "details.description", "details.notes"].map((path) => system.text(path));
  actor.notes = actorNotes(actor, prose, [...remarks, ...commonRemarks(sheet)]);
}

function hasTemplateHitPoints({ system }: Sheet): boolean {
  const hasOneDie = system.text("hp.hd") === "1d8" && (system.number("details.level") ?? 1) <= 1;
  return hasOneDie && ["hp.max", "hp.value"].every((path) => system.number(path) === TEMPLATE_HIT_POINTS);
}

function commonRemarks({ system }: Sheet): Remark[] {
  const languages = system.list("languages.value").filter((language) => typeof language === "string");
  const isRetainer = system.flag("retainer.enabled");
  return [
    ["Languages", languages.join(", ")],
    ["Loyalty", isRetainer ? system.positive("retainer.loyalty") : undefined],
    ["Wage", isRetainer ? system.text("retainer.wage") : undefined],
    ["Melee bonus", system.number("thac0.mod.melee")],
    ["Missile bonus", system.number("thac0.mod.missile")],
    ["Initiative bonus", system.number("initiative.mod")],
    ["Damage reduction", system.number("ac.dr")],
  ];
}
