import type { SpellList } from "../classic/items.ts";
import { spellSlots } from "../classic/slots.ts";
import { itemsOfType, type ActorRecord, type ItemRecord } from "../model/records.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { SPELL_SKILLS } from "../rules/creatures/skill-list.ts";
import { skillOf } from "../rules/creatures/skills.ts";
import { slotsLeft } from "../rules/magic/slots.ts";
import { creatureOf } from "./creature.ts";

// What using an item takes, and what a rest gives back.

type Spell = ItemRecord<"spell">;

export function skillIn(creature: Creature, list: SpellList): number {
  return skillOf(creature, SPELL_SKILLS[list]).level;
}

/** R24. The list whose skill and slots a spell uses: a druid fills its slots from the cleric's list too. */
export function castingList(creature: Creature, { system: { list } }: { system: { list: SpellList } }): SpellList {
  return list === "cleric" && skillIn(creature, "cleric") < skillIn(creature, "druidic") ? "druidic" : list;
}

/** R24. Returns the number of slots for each spell level, starting at level 1. */
export function slotsOf(actor: ActorRecord, creature: Creature, list: SpellList): readonly number[] {
  const classes = actor.type === "character" ? actor.system.classes : [];
  return spellSlots(creature.edition, list, skillIn(creature, list), classes);
}

export function slotKey(list: SpellList, level: number | null): string {
  return `${list}_${level ?? ""}`;
}

/** R24. Returns the lesser of the spell's unspent preparations and the slots left at its level. */
export function castingsLeft(spell: Spell, actor: ActorRecord, creature: Creature): number {
  const [list, { level, prepared, spent }] = [castingList(creature, spell), spell.system];
  const peers = itemsOfType(actor, "spell")
    .filter((other) => other.system.level === level && castingList(creature, other) === list)
    .map(({ system }) => system);
  const slots = slotsOf(actor, creature, list)[(level ?? 0) - 1] ?? 0;
  const lost = actor.system.lostSlots?.[slotKey(list, level)] ?? 0;
  return Math.max(0, Math.min(prepared - spent, slotsLeft(peers, slots, lost)));
}

/** The updates that a night's rest makes: spells and a feature's uses come back, a wand's charges don't. */
export function restUpdates({ items }: ActorRecord): { _id: string; system: object }[] {
  return items.flatMap(({ _id, type, system }): { _id: string; system: object }[] => {
    if (type === "spell" && system.spent > 0) return [{ _id, system: { spent: 0 } }];
    return type === "feature" && system.uses.spent > 0 ? [{ _id, system: { uses: { spent: 0 } } }] : [];
  });
}

/** Returns the update that pays for one use, "free" if there is no cost, or else why the item can't be used. */
export function spending(
  item: ItemRecord,
  owner: ActorRecord,
): Record<string, number> | "free" | "none" | "unprepared" {
  const { type, system } = item;
  if (type === "spell")
    return castingsLeft(item, owner, creatureOf(owner)) > 0 ? { "system.spent": system.spent + 1 } : "unprepared";
  if (type !== "gear" && type !== "feature") return "free";
  const { spent, max } = system.uses;
  if (type === "gear" && system.quantity === 0) return "none";
  if (max !== null && spent >= max) return "none";
  const isUsedUp = type === "gear" && system.consumable && spent + 1 >= (max ?? 1);
  if (isUsedUp) return { "system.quantity": system.quantity - 1, "system.uses.spent": 0 };
  return max === null ? "free" : { "system.uses.spent": spent + 1 };
}
