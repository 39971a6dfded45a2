import type { ClassicWeapon } from "../../../classic/items.ts";
import type { Fields } from "../../fields.ts";
import type { Sheet } from "../common/system-reader.ts";

/** Where Old-School Essentials and the systems forked from it give the same keys other meanings. */
export interface Fork {
  /** For each of the five saves, the keys that may hold it, the likeliest first. */
  saves: readonly (readonly string[])[];
  readThac0(sheet: Sheet): void;
  readMonsterArmorClass(sheet: Sheet): void;
  readMove(sheet: Sheet): void;
  /** A suit's descending AC, or what a shield adds. */
  armorClassOf(armor: Fields, isShield: boolean): number | undefined;
  /** On the scale of 2 to 12. */
  moraleOf(system: Fields): number | undefined;
  /** Numbers a monster's routines. `colours` holds each attack's `pattern`, the colour that groups it on the sheet. */
  routines(attacks: readonly ClassicWeapon[], colours: readonly (string | undefined)[]): ClassicWeapon[];
}
