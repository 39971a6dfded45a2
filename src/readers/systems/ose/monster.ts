import { setHitDice } from "../common/figures.ts";
import type { Remark } from "../common/notes.ts";
import type { Sheet } from "../common/system-reader.ts";
import type { Fork } from "./fork.ts";

export function readMonster(sheet: Sheet, fork: Fork): Remark[] {
  const { system, actor } = sheet;
  fork.readMonsterArmorClass(sheet);
  const xp = system.text("details.xp");
  actor.xp = system.positive("details.xp") ?? (Number(/^\d{1,9}(?=[ *])/.exec(xp ?? "")?.[0]) || undefined);
  actor.morale = fork.moraleOf(system);
  const appearing = ["d", "w"].map((place) => system.text(`details.appearing.${place}`) ?? "0");
  const hp = system.positive("hp.max") ?? system.positive("hp.value");
  return [
    setHitDice(actor, system.text("hp.hd"), "hp.hd", hp),
    ["Attacks", system.text("attacks")],
    ["Morale", system.number("details.morale") === undefined ? system.text("details.morale") : undefined],
    ["XP", system.number("details.xp") === undefined ? xp : undefined],
    ["Number Appearing", appearing.join("") === "00" ? undefined : `${appearing.join(" (")})`],
    ["Treasure", system.text("details.treasure.type") ?? system.text("details.treasure.table")],
  ];
}
