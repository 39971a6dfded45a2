import { armorNamed } from "../../classic/equipment.ts";
import type { ClassicItem, ClassicSpell, ClassicWeapon } from "../../classic/items.ts";
import { diceFormula } from "../../rules/dice/dice.ts";
import { signed } from "../../shared/message.ts";
import { compact } from "../values.ts";
import type { Node } from "./node.ts";

const EQUIPPED = 2;
const [MELEE, RANGED] = [0, 1];

/** Older files list each die: "d4,d4". */
function diceOf(list: string): string {
  const dice = list.split(",").map((die) => die.trim());
  return dice.length > 1 && dice.every((die) => die === dice[0] && die.startsWith("d"))
    ? `${dice.length}${dice[0] ?? ""}`
    : dice.join("+");
}

function weaponOf(weapon: Node): ClassicWeapon {
  // The first entry is the damage against a man-sized foe.
  const [first] = weapon.list("damagelist").toSorted((a, b) => a.tag.localeCompare(b.tag));
  const plus = first?.number("bonus") ?? 0;
  // A bonus on both attack and damage is the enchantment. It is taken out of the formula, as the converter adds it
  // back.
  const bonus = Math.max(0, Math.min(plus, weapon.number("attackbonus") ?? 0));
  const type = weapon.number("type") ?? MELEE;
  return compact<ClassicWeapon>({
    type: "weapon",
    name: weapon.text("name"),
    damage: diceFormula(diceOf(first?.text("dice") ?? "") + (plus === bonus ? "" : signed(plus - bonus))),
    bonus: bonus || undefined,
    melee: type !== RANGED,
    missile: type !== MELEE,
  });
}

function carriedOf(item: Node): ClassicItem {
  const name = item.text("name");
  const description = item.text("description") || undefined;
  const armor = armorNamed(name);
  const kind = item.text("type");
  if (armor && (kind ? /armou?r|shield/i.test(kind) : /mail|armou?r|shield/i.test(name))) {
    return compact({
      type: "armor",
      name,
      description,
      shield: armor === "shield",
      equipped: item.number("carried") === EQUIPPED,
    });
  }
  return compact({ type: "gear", name, description, quantity: item.number("count") || undefined });
}

function powerOf(power: Node): ClassicItem {
  const [name, description, level] = [
    power.text("name"),
    power.text("description") || undefined,
    power.number("level"),
  ];
  if (!level) return compact({ type: "feature", name, description });
  const kind = power.text("type");
  return compact<ClassicSpell>({
    type: "spell",
    name,
    description,
    level,
    list: /arcane|wizard/i.test(kind) ? "magical" : /divine|priest/i.test(kind) ? "cleric" : undefined,
    prepared: power.number("memorized") || undefined,
    range: power.text("range") || undefined,
    duration: power.text("duration") || undefined,
  });
}

/** A weapon is also listed in the inventory, so that duplicate is dropped. */
export function itemsOf(sheet: Node, withWeapons: boolean): ClassicItem[] {
  const weapons = withWeapons ? sheet.list("weaponlist").map(weaponOf) : [];
  const features = ["featurelist", "traitlist"].flatMap((list) => sheet.list(list));
  return [
    ...weapons,
    ...sheet
      .list("inventorylist")
      .map(carriedOf)
      .filter(({ name }) => !weapons.some((weapon) => weapon.name === name)),
    ...sheet.list("powers").map(powerOf),
    ...features.map((one) =>
      compact<ClassicItem>({ type: "feature", name: one.text("name"), description: one.text("text") || undefined }),
    ),
  ].filter(({ name }) => name);
}
