import type { ClassicWeapon } from "../../../classic/items.ts";
import type { Fields } from "../../fields.ts";
import { ASCENDING_BASE, readBothArmorClasses, readThac0OrBonus, UNARMORED } from "../common/figures.ts";
import { inRoutines } from "../common/routines.ts";
import { systemReader } from "../common/system-reader.ts";
import { readActor } from "./actor.ts";
import type { Fork } from "./fork.ts";
import { readMove } from "./movement.ts";

const BODY_PART = /\b(?:claw|bite|gore|horn|talon|beak|sting|tail|hoof|hooves)s?\b/i;

export const OSE: Fork = {
  saves: [["death"], ["wand"], ["paralysis"], ["breath"], ["spell"]],
  readThac0: (sheet) => {
    readThac0OrBonus(sheet, "thac0.value", "thac0.bba");
  },
  readMonsterArmorClass: (sheet) => {
    readBothArmorClasses(sheet, 0);
  },
  readMove,
  armorClassOf,
  moraleOf: (system) => system.positive("details.morale"),
  routines,
};

/** Actors of Foundry's Old-School Essentials system. Its tables are B/X's own, so a difference is worth a warning. */
export const oseReader = systemReader({
  id: "ose",
  title: "Old-School Essentials",
  edition: "bx",
  types: { character: "character", monster: "monster" },
  itemTypes: "weapon armor item container spell ability",
  read: (sheet) => {
    readActor(sheet, OSE);
  },
});

/** Uses whichever of the two ACs was edited. If neither was, returns undefined so that the name decides. */
function armorClassOf(armor: Fields, isShield: boolean): number | undefined {
  const descending = armor.number("ac.value") ?? UNARMORED;
  const ascending = armor.number("aac.value") ?? ASCENDING_BASE - UNARMORED;
  if (descending !== UNARMORED && !(isShield && descending === 0)) return descending;
  if (ascending !== ASCENDING_BASE - UNARMORED) return isShield ? ascending : ASCENDING_BASE - ascending;
  return armor.text("type") === "unarmored" ? UNARMORED : undefined;
}

/**
 * Groups attacks by colour, with fixes: packs give each of a chimera's heads its own colour, and a breath the bite's.
 */
function routines(attacks: readonly ClassicWeapon[], colours: readonly (string | undefined)[]): ClassicWeapon[] {
  const bodyColour = colours[attacks.findIndex(({ name }) => BODY_PART.test(name))];
  return inRoutines(attacks, ({ name, melee, missile }, index) => {
    return missile && !melee ? undefined : ((BODY_PART.test(name) ? bodyColour : colours[index]) ?? "");
  });
}
