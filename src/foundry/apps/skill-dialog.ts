import type { Creature } from "../../rules/creature.ts";
import { message } from "../../rules/message.ts";
import { skillOf, storageKey } from "../../rules/skills.ts";
import { updateByPath } from "../compat.ts";
import { skillRemoval } from "../documents/skills.ts";
import { notify, translate } from "../i18n.ts";
import { part } from "../templates.ts";
import { readSkillForm, skillFormView, type SkillChoice } from "../views/skill-form.ts";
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
