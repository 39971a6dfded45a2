import type { ClassicFunction } from "../../../classic/actor.ts";
import { setClass } from "../common/classes.ts";
import { changed, changesIn, isTransferred } from "../common/effects.ts";
import { setAbilities } from "../common/figures.ts";
import { nonZero, type Remark } from "../common/notes.ts";
import type { Sheet } from "../common/system-reader.ts";

const EXPLORATION: Record<string, ClassicFunction> = { ld: "hearNoise", sd: "secretDoors", ft: "roomTraps" };
const DEFAULT_OPEN_DOORS = 2;

/** Leaves `ac` absent: the stored one is always 0, as the system works it out when the sheet opens. */
export function readCharacter({ system, all, items, actor }: Sheet): Remark[] {
  const level = system.positive("details.level");
  const remarks = setClass(actor, system.text("details.class"), level, system.text("details.race"));
  setAbilities(actor, (ability) => system.positive(`scores.${ability}.value`), "scores");
  const worn = items.filter((item) => item.type === "ability" || item.system.flag("equipped"));
  const changes = [...changesIn(all), ...worn.flatMap((item) => changesIn(item.all, isTransferred))];
  const modifier = (path: string): number | undefined => nonZero(changed(system.number(path) ?? 0, path, changes));
  actor.acBonus = modifier("ac.mod") ?? modifier("aac.mod");
  actor.xp = system.positive("details.xp.value");

  for (const [key, name] of Object.entries(EXPLORATION)) {
    const upTo = system.number(`exploration.${key}`) ?? 1;
    if (upTo > 1 && upTo <= 6) actor.chances[name] = { upTo, die: 6 };
  }
  const openDoors = system.positive("exploration.od") ?? DEFAULT_OPEN_DOORS;
  return [
    ...remarks,
    ["Title", system.text("details.title")],
    ["Open doors", openDoors === DEFAULT_OPEN_DOORS || openDoors > 6 ? undefined : `${openDoors}/6`],
    ["Save bonus vs magic", system.number("details.magic.bonus")],
  ];
}
