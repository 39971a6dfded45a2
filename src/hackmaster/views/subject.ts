import { bareClassic } from "../../characters/sheet.ts";
import type { ClassicItem } from "../../classic/items.ts";
import type { Original } from "../../convert/index.ts";
import type { ActorRecord, ItemRecord } from "../../model/records.ts";
import { subjectOf, type Subject } from "../subject.ts";

function classicItem({ type, name, system }: ItemRecord): ClassicItem {
  if (type === "spell") return { type, name, list: system.list, level: system.level ?? undefined };
  if (type === "weapon" || type === "armor")
    return { type: "weapon", name, bonus: system.bonus, quantity: system.quantity };
  return type === "gear" ? { type, name, quantity: system.quantity } : { type: "feature", name };
}

/** The actor's classic record, brought up to date with what its sheet has now. */
export function subjectOfSheet(actor: ActorRecord & { type: "character" }, origin?: Original): Subject {
  const { name, system, items } = actor;
  const bare = bareClassic(system);
  const classes = system.classes.map((held) => ({ name: held.name.trim().toLowerCase(), level: held.level }));
  const isAsImported = classes.every(({ level }, index) => level === origin?.classic.classes[index]?.level);
  const classic = {
    ...bare,
    ...{ name, classes },
    exceptionalStrength: system.exceptionalStrength ?? undefined,
    hp: [system.hp.max],
    xp: isAsImported ? origin?.classic.xp : undefined,
    notes: origin?.classic.notes,
    items: items.map(classicItem),
  };
  return subjectOf({ classic, source: origin?.source ?? { file: "", format: "" } });
}
