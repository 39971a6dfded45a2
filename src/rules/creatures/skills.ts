import { isKeyOf, isOneOf, keysOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";
import type { Ability } from "./abilities.ts";
import type { Creature, SkillEntry } from "./creature.ts";
import {
  FAMILIES,
  NAMED_MEMBERS,
  OTHER_FAMILIES,
  SKILLS,
  type Bundle,
  type Family,
  type ListedSkill,
} from "./skill-list.ts";

export const UNARMED = "striking.unarmed";

export const UNTRAINED: Readonly<SkillEntry> = {
  base: 0,
  bought: 0,
  override: null,
  label: "",
  ability: null,
  bundle: null,
};

const ALL_FAMILIES = { ...FAMILIES, ...OTHER_FAMILIES };

export interface Skill extends Pick<SkillEntry, "base" | "bought" | "override"> {
  key: string;
  /** The listed skill or the family that it belongs to. */
  kind: ListedSkill | Family;
  level: number;
  /** The short name, such as "Dagger". */
  name: Message;
  /** The name with its family, such as "Dagger (missile)", for use where no heading gives the family. */
  fullName: Message;
  bundle: Bundle;
  /** The abilities that suit the skill, with the default first. */
  abilities: readonly [Ability, ...Ability[]];
}

/** Foundry reads a dot in a stored key as a path, so `striking.unarmed` is stored as `striking_unarmed`. */
export function storageKey(key: string): string {
  return key.replace(".", "_");
}

export function skillKey(stored: string): string {
  return stored.replace("_", ".");
}

/** R7. Nothing is capped. */
export function skillLevel({ base, bought, override }: SkillEntry): number {
  return override ?? base + bought;
}

export function isFamily(kind: string): kind is Family {
  return isKeyOf(ALL_FAMILIES, kind);
}

export function memberName(member: string, label = ""): Message {
  if (!label && isOneOf(NAMED_MEMBERS, member)) return message(`Member.${member}`);
  return message("Skill.own", { name: label || member });
}

/** Returns a skill for any key, since an untrained skill can still be rolled (R2). */
export function skillOf({ skills }: Pick<Creature, "skills">, key: string): Skill {
  const stored = storageKey(key);
  const entry = (Object.hasOwn(skills, stored) ? skills[stored] : undefined) ?? UNTRAINED;
  const { kind, name, fullName } = identify(key, entry.label);
  const listed = isFamily(kind) ? ALL_FAMILIES[kind] : SKILLS[kind];
  const { base, bought, override, ability } = entry;
  return {
    key,
    kind,
    name,
    fullName,
    base,
    bought,
    override,
    level: skillLevel(entry),
    bundle: entry.bundle ?? listed.bundle,
    abilities: ability ? [ability, ...listed.abilities.filter((other) => other !== ability)] : listed.abilities,
  };
}

function identify(key: string, label: string): Pick<Skill, "kind" | "name" | "fullName"> {
  if (isKeyOf(SKILLS, key)) {
    const name = label ? message("Skill.own", { name: label }) : message(`Skill.${key}.name`);
    return { kind: key, name, fullName: name };
  }
  const [family = "", member = key] = key.split(".");
  const kind = isFamily(family) ? family : "custom";
  const name = memberName(member, label);
  return { kind, name, fullName: message(`Skill.${kind}.member`, { name }) };
}

/** Every listed skill, trained or not, and the creature's family members and own skills. */
export function skillsOf(creature: Pick<Creature, "skills">): Skill[] {
  const keys = new Set([UNARMED, ...keysOf(SKILLS), ...Object.keys(creature.skills).map(skillKey)]);
  return [...keys].map((key) => skillOf(creature, key));
}
