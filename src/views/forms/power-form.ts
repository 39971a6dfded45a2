import { planCheck } from "../../rules/checks/checks.ts";
import type { ContestPlan } from "../../rules/checks/contest.ts";
import { DEFAULT_DIFFICULTY } from "../../rules/checks/opposed.ts";
import { refused } from "../../rules/checks/stance.ts";
import type { Table } from "../../rules/checks/table.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { CONDITIONS } from "../../rules/creatures/conditions.ts";
import type { Creature } from "../../rules/creatures/creature.ts";
import { SAVE_SKILLS } from "../../rules/creatures/skill-list.ts";
import { NATURES } from "../../rules/creatures/traits.ts";
import { readDice } from "../../rules/dice/printed-dice.ts";
import { NO_POWER, SAVE_RESULTS, type Power } from "../../rules/magic/power.ts";
import { planPower } from "../../rules/magic/powers.ts";
import { message, type Translate } from "../../shared/message.ts";
import { choiceOf, textOf, wholeNumber, type FormValues } from "./form-values.ts";
import {
  bareAbilityOptions,
  conditionOptions,
  natureOptions,
  saveOptions,
  saveResultOptions,
  selecting,
  subjectOptions,
} from "./options.ts";
import { MODIFIER, type Field, type RollForm } from "./roll-form.ts";

function saveFields({ save, saveAbility }: Power, t: Translate): Field[] {
  return [
    {
      name: "save",
      label: "Item.FIELDS.power.save.label",
      blank: "Roll.none",
      options: selecting(saveOptions(t), save),
    },
    {
      name: "saveAbility",
      label: "Item.FIELDS.power.saveAbility.label",
      blank: "SkillForm.usualAbility",
      options: selecting(bareAbilityOptions(t), saveAbility),
    },
  ];
}

export function powerForm(power: Power, t: Translate): RollForm {
  return { fields: [MODIFIER, ...saveFields(power, t)] };
}

/** The power with the save that the dialog chose, if it was opened. */
export function withChosenSave(power: Power, values: FormValues): Power {
  if (!("save" in values)) return power;
  return {
    ...power,
    save: choiceOf(SAVE_SKILLS, values.save) ?? null,
    saveAbility: choiceOf(ABILITIES, values.saveAbility) ?? null,
  };
}

const USUAL_HAZARD: Power = { ...NO_POWER, save: "saveDeath" };

export function hazardForm(t: Translate): RollForm {
  return {
    fields: [
      { name: "name", label: "Sheet.name", type: "text", value: t(message("Hazard.name")) },
      ...saveFields(USUAL_HAZARD, t),
      { name: "competency", label: "Item.FIELDS.power.competency.label", type: "number", value: DEFAULT_DIFFICULTY },
      { name: "damage", label: "Card.damage", type: "text" },
      { name: "onSave", label: "Item.FIELDS.power.onSave.label", options: saveResultOptions(t) },
      { name: "nature", label: "Item.FIELDS.nature.label", blank: "Roll.none", options: natureOptions(t) },
      { name: "condition", label: "Item.FIELDS.condition.label", blank: "Roll.none", options: conditionOptions(t) },
      { name: "duration", label: "Item.FIELDS.duration.label", type: "text" },
    ],
  };
}

/** R26. A trap, a poison or anything else that nobody attacks with. */
export function planHazard(values: FormValues, targets: readonly Creature[], table: Table, t: Translate): ContestPlan {
  const name = textOf(values.name) || t(message("Hazard.name"));
  const damage = textOf(values.damage);
  if (targets.length === 0) return refused(message("Hazard.needsVictims"));
  if (damage && !readDice(damage)) return refused(message("Refusal.notDice", { text: damage }));
  const power: Power = {
    ...withChosenSave(USUAL_HAZARD, values),
    damage,
    competency: wholeNumber(values.competency, DEFAULT_DIFFICULTY),
    onSave: choiceOf(SAVE_RESULTS, values.onSave) ?? "none",
    nature: choiceOf(NATURES, values.nature) ?? null,
    condition: choiceOf(CONDITIONS, values.condition) ?? null,
    duration: textOf(values.duration),
  };
  return planPower({ name, item: "", power }, targets, [], table);
}

/** The creatures that may be picked on each side, the likeliest first. */
export interface Contenders {
  rollers: readonly Creature[];
  opponents: readonly Creature[];
}

const USUAL_CONTEST = { subject: "sneaking", opposing: "noticing" };

export function contestForm({ rollers, opponents }: Contenders, t: Translate): RollForm {
  const side = (name: string, label: Field["label"], creatures: readonly Creature[]): Field => ({
    name,
    label,
    options: creatures.map((creature) => ({ value: creature.uuid, label: creature.name })),
  });
  const skillsOfAll = (
    name: keyof typeof USUAL_CONTEST,
    label: Field["label"],
    creatures: readonly Creature[],
  ): Field => {
    const skills = Object.fromEntries(creatures.flatMap((creature) => Object.entries(creature.skills)));
    return { name, label, options: selecting(subjectOptions({ skills }, t), USUAL_CONTEST[name]) };
  };
  return {
    fields: [
      side("roller", "Contest.roller", rollers),
      skillsOfAll("subject", "Contest.subject", rollers),
      MODIFIER,
      side("opponent", "Contest.opponent", opponents),
      skillsOfAll("opposing", "Roll.opposing", opponents),
    ],
  };
}

/** R4. Any two actors, with any two skills. */
export function planContest(values: FormValues, { rollers, opponents }: Contenders, table: Table): ContestPlan {
  const roller = rollers.find(({ uuid }) => uuid === values.roller) ?? rollers[0];
  const opponent = opponents.find(({ uuid }) => uuid === values.opponent) ?? opponents[0];
  if (!roller || !opponent || roller.uuid === opponent.uuid) return refused(message("Contest.needsTwo"));
  const against = { opponents: [opponent], subject: textOf(values.opposing) || USUAL_CONTEST.opposing };
  return planCheck(roller, textOf(values.subject) || USUAL_CONTEST.subject, table, {
    against,
    modifier: wholeNumber(values.modifier, 0),
  });
}
