import { armorInEdition, armorType } from "../classic/equipment.ts";
import { ADND_OWN_WEAPONS } from "../classic/tables/adnd-equipment.ts";
import { placeWeapon } from "../convert/weapons.ts";
import { isUnidentified, itemsOfType, type ActorRecord } from "../model/records.ts";
import { named } from "../rules/checks/stance.ts";
import { attackModes, weaponSkill } from "../rules/combat/weapons.ts";
import { isAdvanced } from "../rules/creatures/adnd.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { NAMED_MEMBERS } from "../rules/creatures/skill-list.ts";
import { skillOf, storageKey, UNARMED, UNTRAINED } from "../rules/creatures/skills.ts";
import { UNKNOWN } from "../rules/creatures/unidentified.ts";
import { doesSomething } from "../rules/magic/power.ts";
import { isOneOf } from "../shared/lists.ts";
import { weaponSkillOf } from "./arsenal.ts";

/** R10, R16. A monster's weapon, or one that no table lists, defaults to the creature's base unarmed skill. */
function impliedSkills(actor: ActorRecord): Creature["skills"] {
  const { base } = skillOf(actor.system, UNARMED);
  const entries = itemsOfType(actor, "weapon").flatMap((item) => {
    const skill = weaponSkillOf(item);
    const isListed = isOneOf(NAMED_MEMBERS, skill);
    const isOfEdition = isAdvanced(actor.system.edition) || !Object.hasOwn(ADND_OWN_WEAPONS, skill);
    if (isListed && isOfEdition && actor.type === "character") return [];
    const entry = { ...UNTRAINED, base, label: isListed ? "" : placeWeapon({ type: "weapon", name: item.name }).label };
    return attackModes(item.system).map((mode) => [storageKey(weaponSkill({ skill }, mode)), entry] as const);
  });
  return Object.fromEntries(entries);
}

function modifiersOf({ items, effects }: ActorRecord): Creature["modifiers"] {
  const fromItems = items.flatMap((item) => {
    const [{ system }, label] = [item, isUnidentified(item) ? UNKNOWN : named(item.name)];
    const isInUse = "modifiers" in system && (!("equipped" in system) || system.equipped);
    return isInUse ? system.modifiers.map((modifier) => ({ ...modifier, label })) : [];
  });
  // The same spell twice on one creature counts once.
  const distinct = new Map(effects.map((effect) => [JSON.stringify([effect.name, effect.modifiers]), effect]));
  const fromEffects = [...distinct.values()].flatMap(({ name, modifiers }) =>
    modifiers.map((each) => ({ ...each, label: name })),
  );
  return [...fromItems, ...fromEffects];
}

export function creatureOf(actor: ActorRecord): Creature {
  const { name, img, uuid, bonusMethod, effects, place, isHidden } = actor;
  const { edition, abilities, ac, hp, morale, traits } = actor.system;
  const skillFor = (type: string): string =>
    skillOf(actor.system, `armor.${type}`).level > 0 ? type : armorInEdition(type, edition);
  const armor = itemsOfType(actor, "armor").map(({ name, trueName, system }) => ({
    ...system,
    name,
    skill: skillFor(system.skill) || (system.shield ? "shield" : (armorType(trueName, edition) ?? "leather")),
  }));
  // prettier-ignore
  return {
    name, img, uuid, bonusMethod, effects, place, isHidden, edition, abilities, ac, hp, morale, traits, armor,
    exceptionalStrength: actor.system.exceptionalStrength,
    skills: { ...impliedSkills(actor), ...actor.system.skills },
    isCharacter: actor.type === "character",
    hitDice: actor.type === "monster" ? actor.system.hitDice.dice : Math.max(1, ...actor.system.classes.map(({ level }) => level)),
    hasSpecialAttack: itemsOfType(actor, "weapon").some(({ system }) => system.effect !== "" || doesSomething(system.power)),
    conditions: effects.flatMap(({ conditions }) => conditions),
    modifiers: modifiersOf(actor),
  };
}
