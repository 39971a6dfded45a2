import { isOneOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";
import { adjustment, total, type Sum } from "../checks/sum.ts";
import { ABILITIES, abilityBonus, assumedScore, type Ability } from "./abilities.ts";
import { dexterityDefence, isAdvanced, strengthDamage } from "./adnd.ts";
import type { Creature } from "./creature.ts";
import { modifiersTo } from "./effects.ts";
import { SAVE_SKILLS } from "./skill-list.ts";
import { isFamily, skillOf, skillsOf } from "./skills.ts";

export function abilityName(ability: Ability): Message {
  return message(`Ability.${ability}.short`);
}

/** R3. The bonus that goes into a competency, by the world's setting. */
export function competencyBonus(creature: Creature, ability: Ability): number {
  const { score, bonusOverride } = creature.abilities[ability];
  return bonusOverride ?? abilityBonus(score, creature.bonusMethod);
}

/** R29. Returns D&D's own bonus to AC or damage, which ignores the world's `bonusMethod` setting. */
export function classicBonus(
  creature: Pick<Creature, "abilities" | "edition" | "exceptionalStrength">,
  ability: "str" | "dex",
): number {
  const { score, bonusOverride } = creature.abilities[ability];
  if (bonusOverride !== null || score === null || !isAdvanced(creature.edition))
    return bonusOverride ?? abilityBonus(score);
  return ability === "str" ? strengthDamage(score, creature.exceptionalStrength) : dexterityDefence(score);
}

/** Whether a key names a skill or ability. Any member of a skill family counts, since it may be untrained (R2). */
export function isSubject(creature: Pick<Creature, "skills">, key: string): boolean {
  const [family = "", member] = key.split(".");
  if (isOneOf(ABILITIES, key) || (member && isFamily(family))) return true;
  return skillsOf(creature).some((skill) => skill.key === key);
}

/** The name of what is rolled: a skill's key, or an ability's. */
export function subjectName(creature: Pick<Creature, "skills">, subject: string): Message {
  return isOneOf(ABILITIES, subject) ? message(`Ability.${subject}.name`) : skillOf(creature, subject).fullName;
}

/** R2: skill + ability bonus. R5: a bare ability counts its score. */
export function competency(creature: Creature, subject: string, chosenAbility?: Ability): Sum {
  if (isOneOf(ABILITIES, subject)) {
    const { score } = creature.abilities[subject];
    const label = message(score === null ? "Term.assumedScore" : "Term.score", { ability: abilityName(subject) });
    return [{ label, value: score ?? assumedScore(subject, creature.isCharacter ? 0 : Math.floor(creature.hitDice)) }];
  }
  const skill = skillOf(creature, subject);
  const ability = chosenAbility ?? skill.abilities[0];
  // Weapon skills take the `attack` modifier instead of `skills`.
  const isWeapon = skill.kind === "striking" || skill.kind === "missile";
  return [
    { label: message("Term.skill"), value: skill.level },
    ...adjustment(abilityName(ability), competencyBonus(creature, ability)),
    ...modifiersTo(creature, subject, ...(isWeapon ? [] : [isOneOf(SAVE_SKILLS, subject) ? "saves" : "skills"])),
  ];
}

/** R6. Rounds down. */
export function averaged(first: Sum, second: Sum): Sum {
  const figures = { first: total(first), second: total(second) };
  return [{ label: message("Term.average", figures), value: Math.floor((figures.first + figures.second) / 2) }];
}
