import { wareOf, type Ware } from "../classic/catalogue.ts";
import { basicClass } from "../classic/classes.ts";
import type { WareKey } from "../classic/tables/prices.ts";
import type { Profession } from "../convert/simgens/professions.ts";
import { isOneOf } from "../rules/lists.ts";
import { identityOf, type Draft } from "./draft.ts";
import { professionsIn } from "./sheet.ts";

const COPPER_IN_GOLD = 100;

export function cartOf({ cart, edition }: Draft): { ware: Ware; lots: number }[] {
  return Object.entries(cart).flatMap(([key, lots]) => {
    const ware = lots > 0 && wareOf(key, edition);
    return ware ? { ware, lots } : [];
  });
}

/** In gold pieces, to the copper. Below zero where the cart costs more than there is. */
export function goldLeft(draft: Draft): number {
  const cost = draft.ownsCart ? 0 : cartOf(draft).reduce((sum, { ware, lots }) => sum + ware.cost * lots, 0);
  return Math.round(((draft.gold ?? 0) - cost) * COPPER_IN_GOLD) / COPPER_IN_GOLD;
}

export function purseOf(gold: number): { gp: number; sp: number; cp: number } {
  const copper = Math.max(0, Math.round(gold * COPPER_IN_GOLD));
  return { gp: Math.floor(copper / COPPER_IN_GOLD), sp: Math.floor(copper / 10) % 10, cp: copper % 10 };
}

/** R10, R11. Whether one of these classes may use it. */
export function mayUse(professions: readonly Profession[], { kind, skill }: Ware): boolean {
  if (kind === "armor") return professions.some(({ rules }) => isOneOf(rules.armor, skill));
  const allowed = professions.flatMap(({ rules }) => [...rules.weapons, ...(rules.discretionaryWeapons ?? [])]);
  return kind !== "weapon" || isOneOf(allowed, skill);
}

/** Of each line, the first choice that the class may use and the purse allows. A choice's wares come together. */
type Line = readonly (WareKey | readonly WareKey[])[];

const MELEE: Line = ["normalSword", "mace", "scimitar", "shortSword", "spear", "club", "dagger"];
const ARMOR: Line = ["plate", "chain", "scale", "leather"];
const MISSILES: Line = [["shortBow", "arrows"], ["sling", "slingPellets"], "dagger"];
const ESSENTIALS: Line[] = [["backpack"], ["torch"], ["tinderBox"], ["waterskin"]];
const COMFORTS: Line[] = [["rations"], ["rope"], ["largeSack"]];
const TOOLS = { cleric: "holySymbol", thief: "thievesTools" } as const;

function kitLines(professions: readonly Profession[]): Line[] {
  const kinds = professions.map(({ name }) => basicClass(name));
  const tools = Object.entries(TOOLS).flatMap(([kind, key]) => (isOneOf(kinds, kind) ? [[key]] : []));
  return [MELEE, ...tools, ...ESSENTIALS, ARMOR, ["shield"], ...COMFORTS, MISSILES];
}

/** A sound start for the class, within the gold. With weapon choices, it arms the character with those. */
export function usualKit(draft: Draft, gold = draft.ownsCart ? Infinity : (draft.gold ?? 0)): Draft["cart"] {
  const professions = professionsIn(identityOf(draft));
  const isChosen = ({ skill }: Ware): boolean => isOneOf(draft.weapons, skill);
  const chosen = draft.weapons.flatMap((key) => wareOf(key, draft.edition) ?? []);
  const cart: Draft["cart"] = {};
  let left = gold;
  for (const line of kitLines(professions)) {
    const choices = line.map((choice) => [choice].flat().map((key): Ware | undefined => wareOf(key, draft.edition)));
    const usual = choices.filter((choice): choice is Ware[] =>
      choice.every((ware) => ware && mayUse(professions, ware)),
    );
    const favourite = line === MELEE ? chosen.slice(0, 1).map((ware) => [ware]) : [];
    const priceOf = (choice: Ware[]): number => choice.reduce((sum, { cost }) => sum + cost, 0);
    const bought = [...usual.filter((choice) => choice.some(isChosen)), ...favourite, ...usual].find(
      (choice) => priceOf(choice) <= left && !choice.some(({ key }) => key in cart),
    );
    for (const { key } of bought ?? []) cart[key] = 1;
    left -= priceOf(bought ?? []);
  }
  return cart;
}
