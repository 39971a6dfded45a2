import type { ClassicActor } from "../../classic/actor.ts";
import { appearingDice } from "../../classic/appearing.ts";
import { armorNamed, listedWeapon, weaponNamed } from "../../classic/equipment.ts";
import type { ClassicArmor, ClassicWeapon } from "../../classic/items.ts";
import { COINS } from "../../rules/world/money.ts";
import { isOneOf } from "../../shared/lists.ts";
import { compact } from "../values.ts";
import { readAttacks } from "./attacks.ts";
import type { Field } from "./blocks.ts";
import { splitOutside, trimmed } from "./brackets.ts";
import type { Draft } from "./draft.ts";

/** A gold chain is no armour, nor a flask of oil a weapon to be skilled in. */
const ARMOR = /\b(?:mail|armou?r|shield|buckler)\b|mail\b|^(?:\+\d )?(?:leather|scale|chain|banded|plate)(?: ?\+\d)?$/i;
const NOT_ARMS =
  /\b(?:scroll|potion|ring|wand|spell|no|without|oil|torch(?:es)?|holy water|arrows?|bolts?|quarrels?|stones?)\b/i;

export function entriesOf(list: string): string[] {
  return splitOutside(list, /;|,(?!\d{3})(?: and )?| (?:and|&) | \+ (?=[a-z])/gi).map((entry) =>
    trimmed(entry).replace(/^(?:and )?an? /i, ""),
  );
}

const MAGIC_ITEM =
  /\b(?:potion|scroll|ring|wand|staff|rod|cloak|boots|bracers|amulet|gauntlets|girdle|helm|bag|robe)s? of\b|\b(?:elven (?:cloak|boots)|holy symbol|spell ?book|thieves' tools)\b|^[\d,]+ ?[pgesc]p$/i;
const LONGEST_ITEM = 6;
/** Words that make a clause of what might be a thing's name. */
const CLAUSE =
  /\b(?:is|are|was|to|by|with|from|only|if|who|the|in|on|at|as|or|vs|no|can|will|do|does|has|have|hit|damage|attacks?)\b/i;

/** Whether some words name a weapon, armour, coins or a common magic item. */
export function isPossession(name: string): boolean {
  return MAGIC_ITEM.test(name) || (asArmor(name) ?? weaponNamed(name)) !== undefined;
}

/** Whether unlabelled words list possessions. With `isBare`, no verb led up to them, so the first has to be one. */
export function isGearList(list: string, isBare = false): boolean {
  const names = entriesOf(list).map((entry) => entry.replace(/ ?\([^()]*\)/g, ""));
  const isName = (name: string): boolean => name.split(" ").length <= LONGEST_ITEM && !CLAUSE.test(name);
  const isKnown = (name: string): boolean => isName(name) && isPossession(name);
  return isBare ? isKnown(names[0] ?? "") && names.every(isName) : names.some(isKnown);
}

/** The attack that the block left unnamed, if this weapon is what it is made with. */
function attackWith(
  name: string,
  held: readonly ClassicWeapon[],
  { hitDice }: ClassicActor,
): ClassicWeapon | undefined {
  const dice = listedWeapon(name, "rc")?.row.damage;
  return held.find((attack) =>
    attack.damage === undefined
      ? attack.name === "weapon" || (!attack.name && !attack.effect && !hitDice)
      : (attack.name === "weapon" || (!attack.name && !hitDice)) && attack.damage.split(/[+-]/)[0] === dice,
  );
}

function asArmor(name: string): ClassicArmor | undefined {
  const type = ARMOR.test(name) && !NOT_ARMS.test(name) ? armorNamed(name) : undefined;
  return type && { type: "armor", name, shield: type === "shield", equipped: true };
}

/** The armour that an aside to the AC names: "(plate +1, shield, Dex)". */
export function armorIn(aside: string): ClassicArmor[] {
  return entriesOf(aside.replace(/[()]/g, "").replace(/\//g, ",")).flatMap((name) => asArmor(name) ?? []);
}

/** "Gold: 212", or "Money: 12 gp, 5 sp". */
export function readCoins({ label, value }: Field, { actor }: Draft): void {
  readGear(
    /^[\d,]+$/.test(value)
      ? `${value} ${/^(?:plat|pp|[gesc](?!oin|ash))/i.test(label) ? label.charAt(0) : "g"}p`
      : value,
    actor,
  );
}

/** "2-12 sp" as a treasure entry, to be rolled for each creature. */
function rolledCoins(entry: string): string | undefined {
  const [, amount = "", coin = ""] = /^(\d{1,3}-\d{1,3}|\d{0,2}d\d{1,3}) ?([pgesc]p)(?: each)?$/i.exec(entry) ?? [];
  const dice = appearingDice(amount);
  return dice && /^\d+d\d+$/.test(dice) ? `${dice} ${coin.toLowerCase()} each` : undefined;
}

/** Adds a list of possessions. What the attacks or the AC named already is not added again. */
export function readGear(list: string, actor: ClassicActor): void {
  for (const entry of entriesOf(list)) {
    const [, amount, coin] = /^([\d,]{1,9}) ?([a-z]{2})$/.exec(entry.toLowerCase()) ?? [];
    const rolled = rolledCoins(entry);
    const armor = asArmor(entry);
    const weapon = NOT_ARMS.test(entry) ? undefined : weaponNamed(entry);
    if (amount && isOneOf(COINS, coin)) {
      actor.coins = { ...actor.coins, [coin]: (actor.coins?.[coin] ?? 0) + Number(amount.replace(/,/g, "")) };
    } else if (rolled && actor.classes.length === 0) {
      actor.treasure = [actor.treasure, rolled].filter(Boolean).join(" + ");
    } else if (armor) {
      if (!actor.items.some((item) => item.type === "armor" && item.shield === armor.shield)) actor.items.push(armor);
    } else if (weapon) {
      const held = actor.items.filter((item): item is ClassicWeapon => item.type === "weapon");
      const [read] = readAttacks(entry, "").weapons;
      const same = held.find(({ name }) => weaponNamed(name) === weapon);
      if (same && /\+\d/.test(read?.name ?? "")) same.name = read?.name ?? same.name;
      if (same || !read) continue;
      const attack = attackWith(read.name, held, actor);
      if (attack) {
        Object.assign(attack, compact({ name: read.name, quantity: read.attacks === 1 ? undefined : read.attacks }));
        if (read.damage) Object.assign(attack, { damage: attack.damage ?? read.damage, damageIsTotal: true });
        continue;
      }
      const routine = Math.max(0, ...held.map((item) => item.routine ?? 1)) + 1;
      actor.items.push(compact({ ...read, attacks: undefined, quantity: read.attacks, routine }));
    } else if (!/^(?:none|nil)?$/i.test(entry)) actor.items.push({ type: "gear", name: entry });
  }
}
