import { message } from "../../shared/message.ts";
import { langKey, notify } from "../core/i18n.ts";
import { part } from "../core/templates.ts";
import { FormWindow } from "../ui/form-window.ts";

export class ReportWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-form", "simgens-self-check"],
    window: { title: langKey("SelfCheck.title"), icon: "fa-solid fa-stethoscope" },
    position: { width: 620 },
  };

  static PARTS = { body: part("apps/self-check") };

  readonly #report: string;

  constructor(report: string) {
    super();
    this.#report = report;
  }

  protected view(): object {
    return { report: this.#report };
  }

  protected onInput(): void {}

  protected async onSubmit(): Promise<void> {
    await game.clipboard.copyPlainText(this.#report);
    notify("info", message("SelfCheck.copied"));
  }
}
