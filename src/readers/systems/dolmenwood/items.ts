import type { ClassicActor } from "../../../classic/actor.ts";
import type { ClassicItem, ClassicWeapon } from "../../../classic/items.ts";
import type { Fields } from "../../fields.ts";
import { priced } from "../common/coins.ts";
import type { FoundryDocument } from "../common/document.ts";
import { ASCENDING_BASE } from "../common/figures.ts";
import { described, notesFrom, several } from "../common/notes.ts";
import { asAttack, byAnatomy, inRoutines } from "../common/routines.ts";
import type { Sheet } from "../common/system-reader.ts";
import { readWeapon } from "../common/weapons.ts";

const FEATURES = ["Glamour", "Rune", "Trait", "Effect"];

function bandsOf(fields: Fields): (number | undefined)[] {
  return ["Short", "Medium", "Long"].map((band) => fields.positive(`range${band}`));
}

/** A creature's attacks and abilities are lists on the actor. `baseBonus` is the one that gave its THAC0. */
export function readAttacks({ system, actor }: Sheet, baseBonus: number): ClassicItem[] {
  const stored = system.members("attacks");
  const attacks = stored.map((attack): ClassicWeapon => {
    const bands = bandsOf(attack);
    const isRolled = attack.text("attackType") !== "save";
    const weapon = readWeapon(
      {
        name: attack.text("attackName") ?? "",
        damage: attack.text("attackDamage"),
        toHit: isRolled ? (attack.number("attackBonus") ?? baseBonus) - baseBonus : 0,
        toDamage: 0,
        attacks: attack.positive("numAttacks"),
        missile: bands.some(Boolean),
        bands,
      },
      actor,
    );
    return asAttack({ ...weapon, effect: notesFrom([attack.text("attackEffect")], []) ?? weapon.effect });
  });
  const groups = stored.map((attack) => attack.text("attackGroup"));
  const abilities = system.members("specialAbilities").map((ability): ClassicItem => {
    return {
      type: "feature",
      name: ability.text("name") ?? "Ability",
      description: notesFrom([ability.text("description")], []),
    };
  });
  return [
    ...(groups.some(Boolean) ? inRoutines(attacks, (_, index) => groups[index]) : byAnatomy(attacks)),
    ...abilities,
  ];
}

export function readItems({ items, actor, system }: Sheet): ClassicItem[] {
  const slots = ["arcaneMagic", "holyMagic"].flatMap((magic) => system.members(`${magic}.spellSlots`));
  const prepared = slots.flatMap((rank) => rank.list("memorized"));
  return items.flatMap((item) =>
    item.type === "Class" || item.type === "Kindred" ? [] : readItem(item, actor, prepared),
  );
}

function readItem(item: FoundryDocument, actor: ClassicActor, prepared: readonly unknown[]): ClassicItem {
  const { type, system, all } = item;
  if (FEATURES.includes(type)) return { type: "feature", ...described(item) };
  if (type === "Spell" || type === "HolySpell") {
    return {
      type: "spell",
      ...described(item),
      list: type === "Spell" ? "magical" : "cleric",
      level: system.positive("rank"),
      prepared: prepared.filter((id) => id === all.text("_id")).length || undefined,
      range: system.text("range"),
      duration: system.text("duration"),
    };
  }
  const coin = system.text("costDenomination");
  // Dolmenwood's "pp" is pellucidium, which is worth two platinum pieces.
  const cost = priced((system.positive("cost") ?? 0) * (coin === "pp" ? 2 : 1), coin);
  const carried = { ...described(item), quantity: several(system.number("quantity")), cost };
  if (type === "Armor") {
    const shield = system.text("armorType") === "shield";
    const stored = system.positive("ac");
    // A new shield defaults to 10, as a suit does, so that figure is ignored.
    const ac = shield ? (stored && stored < 10 ? stored : undefined) : stored && ASCENDING_BASE - stored;
    return { type: "armor", ...carried, shield, ac, equipped: system.flag("equipped") };
  }
  if (type !== "Weapon") return { type: "gear", ...carried };
  const qualities = system.list("qualities");
  return readWeapon(
    {
      ...carried,
      damage: system.text("damage"),
      toHit: system.number("toHitBonus"),
      toDamage: 0,
      melee: qualities.includes("melee"),
      missile: qualities.includes("missile"),
      bands: bandsOf(system),
    },
    actor,
  );
}
