import { ASCENDING_BASE, setArmorClass, setThac0, UNARMORED } from "../common/figures.ts";
import { byAnatomy } from "../common/routines.ts";
import { systemReader } from "../common/system-reader.ts";
import { readActor } from "../ose/actor.ts";
import type { Fork } from "../ose/fork.ts";
import { readMove } from "../ose/movement.ts";

/** Morale is a modifier, from -6 to +4, where B/X has a score from 2 to 12. */
const PLAIN_MORALE = 8;

/**
 * ACKS counts AC up from 0, and its attack throw is the roll that hits AC 0. `ac` and `thac0.value` are meaningless.
 */
const ACKS: Fork = {
  saves: [["death"], ["implements", "wand"], ["paralysis"], ["blast", "breath"], ["spell"]],
  readThac0({ system, actor }) {
    const needed = system.number("thac0.throw");
    setThac0(actor, needed === undefined ? undefined : needed + UNARMORED, "thac0.throw", ASCENDING_BASE);
  },
  readMonsterArmorClass({ system, actor }) {
    const ascending = system.number("aac.value");
    setArmorClass(actor, ascending === undefined ? undefined : UNARMORED - ascending, "aac.value");
  },
  readMove,
  armorClassOf(armor, isShield) {
    const ascending = armor.positive("aac.value");
    return ascending && (isShield ? ascending : UNARMORED - ascending);
  },
  moraleOf(system) {
    const modifier = system.number("details.morale");
    return modifier === undefined ? undefined : Math.min(12, Math.max(2, PLAIN_MORALE + modifier));
  },
  routines: byAnatomy,
};

/** Actors of Foundry's Adventurer Conqueror King system, a fork of Old-School Essentials. */
export const acksReader = systemReader({
  id: "acks",
  title: "Adventurer Conqueror King",
  edition: "bx",
  isClone: true,
  types: { character: "character", monster: "monster" },
  itemTypes: "weapon armor item container spell ability money language",
  read: (sheet) => {
    readActor(sheet, ACKS);
  },
});
