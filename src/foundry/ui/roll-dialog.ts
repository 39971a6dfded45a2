import type { ContestPlan } from "../../rules/checks/contest.ts";
import type { Message } from "../../shared/message.ts";
import type { FormValues } from "../../views/forms/form-values.ts";
import { chancesView, type RollForm } from "../../views/forms/roll-form.ts";
import { langKey, translate } from "../core/i18n.ts";
import { onlooker } from "../core/secrecy.ts";
import { part } from "../core/templates.ts";
import { FormWindow } from "./form-window.ts";
import { followLinksIn } from "./links.ts";

export interface RollRequest<Planned extends ContestPlan = ContestPlan> {
  title: Message;
  form(): RollForm;
  /** The chance shown and the roll made both come from this, so they can't differ. */
  plan(values: FormValues): Planned;
  /** Returns whether the roll was posted. */
  post(plan: Planned): Promise<boolean>;
}

export class RollDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-form", "simgens-roll"],
    window: { icon: "fa-solid fa-dice-d20" },
    position: { width: 420 },
  };

  static PARTS = {
    fields: part("apps/roll-fields", "options"),
    chances: part("apps/roll-chances"),
    footer: part("apps/roll-footer"),
  };

  readonly #request: RollRequest;
  #values: FormValues = {};
  readonly #redrawChances = (): void => void this.render({ parts: ["chances"] });

  constructor(request: RollRequest) {
    super();
    this.#request = request;
  }

  override get title(): string {
    return translate(this.#request.title);
  }

  protected view(): object {
    const plan = this.#request.plan(this.#values);
    const { fields, against, entry } = this.#request.form();
    return {
      against,
      entry,
      fields: fields.map((field) => ({
        ...field,
        label: langKey(field.label),
        blank: field.blank && langKey(field.blank),
      })),
      chances: chancesView(plan, onlooker(), translate),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    Hooks.on("targetToken", this.#redrawChances);
    // Otherwise the browser would block the form over an invalid number beside an option that isn't chosen.
    this.element.toggleAttribute("novalidate", true);
    followLinksIn(this.element);
    this.element.querySelector("input")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("targetToken", this.#redrawChances);
  }

  protected onInput(field: HTMLInputElement): void {
    // Typing a number selects the radio button beside it.
    const radio = field.closest(".choice")?.querySelector<HTMLInputElement>("input[type=radio]");
    if (radio) radio.checked = true;
    this.#values = this.values;
    this.#redrawChances();
  }

  protected async onSubmit(): Promise<void> {
    if (await this.#request.post(this.#request.plan(this.values))) await this.close();
  }
}
