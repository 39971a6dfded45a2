import type { FormValues } from "../../views/forms/form-values.ts";
import { withHandlebars } from "../core/compat.ts";

const { ApplicationV2 } = foundry.applications.api;

/** A window that holds one form. Submitting doesn't close it, so the input survives a refusal. */
export abstract class FormWindow extends withHandlebars(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["simgens"],
    form: {
      closeOnSubmit: false,
      async handler(this: FormWindow): Promise<void> {
        if (this.#isBusy) return;
        this.#isBusy = true;
        await this.onSubmit().finally(() => (this.#isBusy = false));
      },
    },
  };

  #isBusy = false;

  protected get values(): FormValues {
    return this.form ? new foundry.applications.ux.FormDataExtended(this.form).object : {};
  }

  protected abstract view(): object;

  protected abstract onSubmit(): Promise<void>;

  /** Called as the user types. */
  protected abstract onInput(field: HTMLInputElement): void;

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...this.view(), rootId: this.id });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      this.onInput(target as HTMLInputElement);
    });
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }
}
