import type { ClassicActor, Edition } from "../classic/actor.ts";
import { deviceOf, type Device } from "../classic/devices.ts";
import { AMMUNITION_BUNDLES, isAmmunitionFor } from "../classic/equipment.ts";
import type { ClassicGear } from "../classic/items.ts";
import { lampNamed } from "../classic/lights.ts";
import { isLampOil } from "../rules/world/light.ts";
import { keysOf } from "../shared/lists.ts";
import { message } from "../shared/message.ts";
import { DEFAULTED, type Ledger } from "./ledger.ts";

export type PlacedGear = ClassicGear & Device;

const LEADING_COUNT = /^(\d{1,3}) ?x? (?=\D)/i;
const TRAILING_COUNT = / ?(?:\(x? ?(\d{1,3})(?: flasks)?\)|\bx ?(\d{1,3}))$/i;
const INNER_COUNT = /\b(?:of|with) (\d{1,3})\b/i;

/** Moves a count from the name to the quantity, since the name would be wrong after the first use. */
function counted(gear: ClassicGear): ClassicGear {
  const [text, first, second] = LEADING_COUNT.exec(gear.name) ?? TRAILING_COUNT.exec(gear.name) ?? [];
  return text ? { ...gear, name: gear.name.replace(text, ""), quantity: Number(first ?? second) } : gear;
}

function ammunition(gear: ClassicGear, bundle: number, ledger: Ledger): ClassicGear {
  const stated = INNER_COUNT.exec(gear.name)?.[1];
  if (stated) return { ...gear, quantity: Number(stated) };
  if (!/s\b/i.test(gear.name) || /silver|magic|\d/i.test(gear.name)) return gear;
  const figure = message("Figure.bundle", { name: gear.name, count: bundle });
  ledger.note("gear", null, { rule: "R38", ...DEFAULTED, figure });
  return { ...gear, quantity: bundle };
}

/** One line of "Torches (6)" is six torches, which share its price. */
function fuel(gear: ClassicGear): ClassicGear {
  const split = (gear.quantity ?? 1) === 1 ? counted(gear) : gear;
  const { cost, quantity } = split;
  return split !== gear && cost && quantity ? { ...split, cost: cost / quantity } : split;
}

/** Sets the quantity of gear that gets used up, and the power of a potion, scroll or wand. */
export function placeGear(stated: ClassicGear, edition: Edition, ledger: Ledger): PlacedGear {
  if (lampNamed(stated.name)?.fuel === "itself" || isLampOil(stated.name))
    return { ...fuel(stated), consumable: false };
  const device = deviceOf(stated, edition);
  const shotFrom = keysOf(AMMUNITION_BUNDLES).find((skill) => isAmmunitionFor(skill, stated.name));
  const gear = stated.quantity === undefined && (device?.consumable || shotFrom) ? counted(stated) : stated;
  const stocked =
    shotFrom && gear.quantity === undefined ? ammunition(gear, AMMUNITION_BUNDLES[shotFrom], ledger) : gear;
  return { ...stocked, consumable: false, ...device };
}

const PROTECTION =
  /\b(?:rings?|cloaks?|bracers|robes?|amulets?)\b.{0,30}\b(?:protection|defen[cs]e|displacement)\b(?! from)/i;

/** Warns of protective items instead of adding their bonuses, since the GM must decide whether those stack. */
export function warnOfProtection({ ac, saves, items }: ClassicActor, ledger: Ledger): void {
  if (ac !== undefined && saves) return;
  const names = items.filter(({ type, name }) => type === "gear" && PROTECTION.test(name)).map(({ name }) => name);
  if (names.length > 0) ledger.warn(message("Warning.protection", { names }));
}
