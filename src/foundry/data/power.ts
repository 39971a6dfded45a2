import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { CONDITIONS } from "../../rules/creatures/conditions.ts";
import { SAVE_SKILLS } from "../../rules/creatures/skill-list.ts";
import { NATURES } from "../../rules/creatures/traits.ts";
import { SAVE_RESULTS, SCALINGS, SHAPES } from "../../rules/magic/power.ts";
import { flag, oneOf, optionalOneOf, optionalWhole, text, whole } from "./fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const modifiers = () => new ArrayField(new SchemaField({ target: text("ac"), value: whole(1) }));

export const power = () =>
  new SchemaField({
    save: optionalOneOf(SAVE_SKILLS),
    saveAbility: optionalOneOf(ABILITIES),
    onSave: oneOf(SAVE_RESULTS),
    competency: optionalWhole(),
    level: optionalWhole(),
    damage: text(),
    scaling: oneOf(SCALINGS),
    heals: flag(),
    nature: optionalOneOf(NATURES),
    condition: optionalOneOf(CONDITIONS),
    modifiers: modifiers(),
    duration: text(),
    hitDice: text(),
    mostHitDice: optionalWhole(),
    shape: optionalOneOf(SHAPES),
    size: whole(0, 0),
    width: whole(0, 0),
  });
