import { memberKey } from "../../classic/names.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { NOMINAL_TOP } from "../../rules/creatures/advancement.ts";
import type { Creature, SkillEntry } from "../../rules/creatures/creature.ts";
import { BUNDLES, FAMILIES, NAMED_MEMBERS, OTHER_FAMILIES } from "../../rules/creatures/skill-list.ts";
import { memberName, skillOf, skillsOf, storageKey, UNTRAINED } from "../../rules/creatures/skills.ts";
import { isKeyOf, isOneOf, keysOf } from "../../shared/lists.ts";
import { message, type Message, type Translate } from "../../shared/message.ts";
import { searchable } from "../../shared/searchable.ts";
import { textOf, wholeNumber, type FormValues } from "./form-values.ts";
import { bareAbilityOptions, selecting } from "./options.ts";

type Skilled = Pick<Creature, "skills">;

/** An existing skill, or a new one, perhaps of a given family. */
export type SkillChoice = { key: string } | { family?: string };

function storedSkill({ skills }: Skilled, key: string): SkillEntry | undefined {
  return Object.hasOwn(skills, storageKey(key)) ? skills[storageKey(key)] : undefined;
}

export function skillFormView(creature: Skilled, choice: SkillChoice, t: Translate): object {
  const skill = "key" in choice ? skillOf(creature, choice.key) : undefined;
  const stored = skill && storedSkill(creature, skill.key);
  const entry = stored ?? UNTRAINED;
  const family = "key" in choice ? undefined : choice.family;
  const home = skill?.bundle ?? OTHER_FAMILIES.custom.bundle;
  return {
    entry,
    isNew: !skill,
    isOwn: skill ? skill.kind === "custom" : !family,
    canRemove: Boolean(stored),
    usualName: skill ? t(skill.name) : "",
    kinds: (["custom", ...keysOf(FAMILIES)] as const).map((value) => ({
      value,
      label: t(message(value === "custom" ? "SkillForm.own" : `Skill.${value}.name`)),
      selected: value === family,
    })),
    bundles: BUNDLES.map((value) => ({ value, label: t(message(`Bundle.${value}`)), selected: value === home })),
    abilities: selecting(bareAbilityOptions(t), entry.ability),
  };
}

function newKey(creature: Skilled, family: string, name: string, t: Translate): string | Message {
  if (!name) return message("SkillForm.needsName");
  const kind = isKeyOf(FAMILIES, family) ? family : "custom";
  const isSameName = (other: Message): boolean => searchable(t(other)) === searchable(name);
  const rivals = skillsOf(creature).filter((skill) => (isKeyOf(FAMILIES, skill.kind) ? skill.kind : "custom") === kind);
  if (rivals.some((skill) => isSameName(skill.name))) return message("SkillForm.taken", { name });

  // A name that matches a listed weapon in the user's language gets that weapon's key, so that weapons find it.
  const member = NAMED_MEMBERS.find((listed) => isSameName(memberName(listed))) ?? (memberKey(name) || "skill");
  let key = `${kind}.${member}`;
  for (let copy = 2; storedSkill(creature, key); copy++) key = `${kind}.${member}${copy}`;
  return key;
}

export type SkillEdit = { key: string; entry: SkillEntry; remark?: Message } | { refusal: Message };

export function readSkillForm(creature: Skilled, choice: SkillChoice, values: FormValues, t: Translate): SkillEdit {
  const label = textOf(values.label);
  const key = "key" in choice ? choice.key : newKey(creature, textOf(values.kind), label, t);
  if (typeof key !== "string") return { refusal: key };
  const isOwn = skillOf(creature, key).kind === "custom";
  if (isOwn && !label) return { refusal: message("SkillForm.needsName") };

  const entry: SkillEntry = {
    label,
    base: wholeNumber(values.base, 0),
    bought: wholeNumber(values.bought, 0),
    override: wholeNumber(values.override, null),
    ability: isOneOf(ABILITIES, values.ability) ? values.ability : null,
    bundle: isOwn && isOneOf(BUNDLES, values.bundle) ? values.bundle : null,
  };
  // R7: buying past 20 only warns.
  const isPastTop = entry.bought > 0 && entry.base + entry.bought > NOMINAL_TOP;
  return { key, entry, remark: isPastTop ? message("SkillForm.pastTop", { top: NOMINAL_TOP }) : undefined };
}
