import type {
  ClassicArmor,
  ClassicGear,
  ClassicItem,
  ClassicSpell,
  ClassicWeapon,
  SpellList,
} from "../../classic/items.ts";
import { diceFormula } from "../../rules/dice/dice.ts";
import { signed } from "../../shared/message.ts";
import { paragraphs, compact } from "../values.ts";
import { Fields } from "../fields.ts";
import { plainText } from "../html.ts";

/** Every school but the two priestly ones is a magician's. */
const SCHOOLS: Readonly<Record<string, SpellList>> = {
  clr: "cleric",
  drd: "druidic",
  mag: "magical",
  cry: "magical",
  ill: "magical",
  nec: "magical",
  pyr: "magical",
  wch: "magical",
  run: "magical",
};

function each(source: Fields, path: string): Fields[] {
  return source.list(path).map((entry) => new Fields(entry));
}

function gearOf(text: string): ClassicGear {
  const [, name = text, count] = /^(.+) ×(\d{1,4})$/.exec(text) ?? [];
  return compact({ type: "gear", name, quantity: count ? Number(count) : undefined });
}

function weaponOf(weapon: Fields, isMelee: boolean): ClassicWeapon {
  const [, dice = "", own = "0"] = /^(.*?)([+-]\d+)?$/.exec(weapon.text("damage") ?? "") ?? [];
  // `dmg_adj` includes mastery and Hyperborea's own STR bonus, so the damage is a total.
  const plus = Number(own) + (weapon.number("dmg_adj") ?? 0);
  const damage = diceFormula(plus === 0 ? dice : dice + signed(plus));
  const [short, medium, long] = (weapon.text("range_sml") ?? "").split("/").map(Number);
  const rate = weapon.text(isMelee ? "atk_rate" : "rof");
  const remarks = ["atk_rate", "rof", "damage_2h", "mastery"].flatMap((key) => {
    const value = weapon.text(key);
    return weapon.flag(key) ? key : value && value !== "1/1" ? `${key.replace("_", " ")} ${value}` : [];
  });
  return compact<ClassicWeapon>({
    type: "weapon",
    name: weapon.text("weapon_type") ?? "",
    damage,
    damageIsTotal: damage === undefined ? undefined : true,
    melee: isMelee,
    missile: !isMelee || weapon.flag("hurlable"),
    range: short && medium && long ? [short, medium, long] : undefined,
    attacks: rate && /^[2-9]\/1$/.test(rate) ? parseInt(rate) : undefined,
    quantity: weapon.positive("qty"),
    cost: weapon.positive("cost"),
    description: remarks.join(", ") || undefined,
  });
}

function armorOf(piece: Fields, shield: boolean): ClassicArmor[] {
  const name = piece.text(shield ? "shield_type" : "armour_type");
  const reduction = piece.positive("dr");
  const description = paragraphs([piece.text("description"), reduction ? `DR ${reduction}` : undefined]);
  const ac = piece.number(shield ? "def_mod" : "ac");
  return name
    ? [
        compact<ClassicArmor>({
          type: "armor",
          name,
          shield,
          ac,
          equipped: true,
          cost: piece.positive("cost"),
          description,
        }),
      ]
    : [];
}

function spellsOf(source: Fields): ClassicSpell[] {
  return Object.entries(SCHOOLS).flatMap(([school, list]) =>
    each(source, `spells.${school}.spells_known`).map((spell) =>
      compact<ClassicSpell>({
        type: "spell",
        name: spell.text("spell_name") ?? "",
        list,
        level: spell.positive("spell_level"),
        range: spell.text("range"),
        duration: spell.text("duration"),
        description: plainText(spell.text("spell_desc") ?? "") || undefined,
      }),
    ),
  );
}

/** `favoured_weapons` is what the class may use, and not what is carried. */
export function itemsOf(source: Fields): ClassicItem[] {
  const missiles = each(source, "weapons_missile");
  const gear = [...source.list("equipment"), ...missiles.map((weapon) => weapon.text("ammunition"))];
  const items: ClassicItem[] = [
    ...each(source, "weapons_melee").map((weapon) => weaponOf(weapon, true)),
    ...missiles.map((weapon) => weaponOf(weapon, false)),
    ...armorOf(source.below("armour"), false),
    ...armorOf(source.below("shield"), true),
    ...[...new Set(gear)].flatMap((entry) => (typeof entry === "string" ? gearOf(entry) : [])),
    ...spellsOf(source),
    ...each(source, "class_abilities").map((ability) =>
      compact<ClassicItem>({
        type: "feature",
        name: ability.text("ability_title") ?? "",
        description: plainText(ability.text("ability_desc") ?? ability.text("brief_desc") ?? "") || undefined,
      }),
    ),
  ];
  return items.filter(({ name }) => name);
}
