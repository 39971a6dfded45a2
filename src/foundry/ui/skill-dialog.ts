import type { Creature } from "../../rules/creatures/creature.ts";
import { skillOf, storageKey } from "../../rules/creatures/skills.ts";
import { message } from "../../shared/message.ts";
import { readSkillForm, skillFormView, type SkillChoice } from "../../views/forms/skill-form.ts";
import { updateByPath } from "../core/compat.ts";
import { notify, translate } from "../core/i18n.ts";
import { skillRemoval } from "../core/skills.ts";
import { part } from "../core/templates.ts";
import { confirmRemoval } from "./confirm.ts";
import { FormWindow } from "./form-window.ts";

/** Adds a skill, or changes one. */
export class SkillDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-form", "simgens-skill"],
    position: { width: 400 },
    actions: {
      removeSkill(this: SkillDialog): Promise<void> {
        return this.#remove();
      },
    },
  };

  static PARTS = { form: part("apps/skill", "options") };

  readonly #actor: Actor.Implementation;
  readonly #choice: SkillChoice;

  constructor(actor: Actor.Implementation, choice: SkillChoice) {
    super();
    this.#actor = actor;
    this.#choice = choice;
  }

  get #creature(): Pick<Creature, "skills"> {
    return this.#actor.toCreature() ?? { skills: {} };
  }

  override get title(): string {
    const choice = this.#choice;
    const name = "key" in choice ? skillOf(this.#creature, choice.key).fullName : message("Sheet.addSkill");
    return translate(message("Roll.title", { actor: this.#actor.name, name }));
  }

  protected view(): object {
    return skillFormView(this.#creature, this.#choice, translate);
  }

  protected onInput({ name, value }: HTMLInputElement): void {
    if (name === "kind") this.element.querySelector(".own-only")?.toggleAttribute("hidden", value !== "custom");
  }

  protected async onSubmit(): Promise<void> {
    const edit = readSkillForm(this.#creature, this.#choice, this.values, translate);
    if ("refusal" in edit) {
      notify("warn", edit.refusal);
      return;
    }
    await updateByPath(this.#actor, { [`system.skills.${storageKey(edit.key)}`]: edit.entry });
    if (edit.remark) notify("warn", edit.remark);
    await this.close();
  }

  async #remove(): Promise<void> {
    if (!("key" in this.#choice)) return;
    const { key, fullName } = skillOf(this.#creature, this.#choice.key);
    if (!(await confirmRemoval(fullName))) return;
    await updateByPath(this.#actor, skillRemoval(this.#actor, storageKey(key)));
    await this.close();
  }
}
