import { fileStem } from "../../../classic/names.ts";
import { answered, questionsIn, rollOpen, workThrough, type Worked } from "../../../hackmaster/index.ts";
import type { Subject } from "../../../hackmaster/subject.ts";
import { withPageSeen, WORKSHEET, type Session } from "../../../hackmaster/views/session.ts";
import { wizardView } from "../../../hackmaster/views/wizard.ts";
import { worksheetData, worksheetPage } from "../../../hackmaster/worksheet.ts";
import { stableId } from "../../../model/packs.ts";
import { blocksHtml } from "../../../paper/html.ts";
import { message } from "../../../shared/message.ts";
import { quietRoll } from "../../chat/notice.ts";
import { openSheet } from "../../core/compat.ts";
import { notify, translate } from "../../core/i18n.ts";
import { printPages } from "../../core/print.ts";
import { part } from "../../core/templates.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { savedSessions, saveSession, worldTables } from "./store.ts";

class Wizard extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-hackmaster", "simgens-wizard"],
    window: { icon: "fa-solid fa-scroll", resizable: true },
    position: { width: 1000, height: 700 },
    actions: {
      turnTo: action((wizard: Wizard, { page }) => wizard.#keep({ ...wizard.#session, page: Number(page) })),
      roll: action(async (wizard: Wizard, { question = "", formula = "" }) => {
        await wizard.#answer(question, String(await quietRoll(formula)), false);
      }),
      suggest: action((wizard: Wizard, { question = "", value = "" }) => wizard.#answer(question, value)),
      editTables: action(async () => (await import("./table-editor.ts")).openTableEditor()),
      saveJournal: action((wizard: Wizard) => wizard.#saveJournal()),
      print: action((wizard: Wizard) => {
        printPages([worksheetPage(wizard.#session, wizard.#worked, translate)]);
      }),
      export: action((wizard: Wizard) => {
        const data = JSON.stringify(worksheetData(wizard.#session, wizard.#worked, translate), null, 2);
        foundry.utils.saveDataToFile(data, "application/json", `${fileStem(wizard.#session.subject.name)}.json`);
      }),
    },
  };

  static override PARTS = { body: part("hackmaster/wizard", "options") };

  readonly #key: string;
  #session: Session;

  constructor(key: string, session: Session) {
    super({ id: `simgens-wizard-${stableId(key)}` });
    [this.#key, this.#session] = [key, session];
  }

  override get title(): string {
    return translate(message("Hack.sheet.title", { name: this.#session.subject.name }));
  }

  get #worked(): Worked {
    return workThrough(this.#session, worldTables().tables);
  }

  protected view(): object {
    const worked = this.#worked;
    this.#session = withPageSeen(this.#session, worked.steps);
    return { ...wizardView(this.#session, worked, translate), isGM: game.user.isGM };
  }

  async #keep(session: Session): Promise<void> {
    this.#session = withPageSeen(session, workThrough(session, worldTables().tables).steps);
    await saveSession(this.#key, this.#session);
  }

  async #answer(id: string, text: string, isTyped = true): Promise<void> {
    const question = questionsIn(this.#worked.steps).find((each) => each.id === id);
    if (question && (!isTyped || question.answer !== text.trim()))
      await this.#keep(answered(this.#session, question, text, isTyped));
  }

  /** Saves an answer as it is typed, without applying it. Rolls are skipped, since a partial number would be logged. */
  protected override onInput(field: HTMLInputElement): void {
    const { value, dataset } = field;
    const question = questionsIn(this.#worked.steps).find(({ id }) => id === dataset.question);
    if (!question || question.kind === "roll" || question.kind === "choice") return;
    // Of the keystrokes that arrive during a save, only the last is saved.
    void this.run(() => field.value === value && saveSession(this.#key, answered(this.#session, question, value)));
  }

  protected override onChange({ dataset, value }: HTMLInputElement): Promise<void> {
    return this.#answer(dataset.question ?? "", value);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLInputElement;
      if (event.key !== "Enter" || event.isComposing || !field.matches("input[data-question]")) return;
      event.preventDefault();
      void this.#enter(field);
    });
    await this.#keep(this.#session);
  }

  /** Enter accepts the answer and moves to the next open question. It doesn't submit, which would roll the dice. */
  async #enter({ dataset: { question: id = "" }, value }: HTMLInputElement): Promise<void> {
    await this.run(() => this.#answer(id, value));
    if (questionsIn(this.#worked.steps).some((each) => each.id === id && each.fault)) return;
    const fields = [...this.element.querySelectorAll<HTMLElement>("[data-question]:not(button)")];
    const at = fields.findIndex(({ dataset }) => dataset.question === id);
    const next = fields.slice(at + 1).find((field) => field.closest(".open"));
    (next ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }

  /** Rolls this step's remaining dice, or moves to the next step if there are none. */
  protected override onSubmit(): Promise<void> {
    return this.run(async () => {
      const before = this.#session;
      const rolled = await rollOpen(
        before,
        worldTables().tables,
        () => quietRoll,
        ({ number }) => number === before.page,
      );
      await this.#keep(rolled === before ? { ...before, page: Math.min(WORKSHEET, before.page + 1) } : rolled);
    });
  }

  async #saveJournal(): Promise<void> {
    if (!game.user.can("JOURNAL_CREATE")) {
      notify("warn", message("Hack.noJournals"));
      return;
    }
    const { title: name, blocks } = worksheetPage(this.#session, this.#worked, translate);
    const page = {
      name: translate(message("Hack.worksheet")),
      type: "text",
      text: { content: blocksHtml(blocks) },
    } as const;
    const entry = await JournalEntry.implementation.create({ name, pages: [page] });
    if (entry) await openSheet(entry);
    else notify("error", message("Damage.notSaved"));
  }
}

/** Resumes a saved conversion if there is one, using the character's current data. */
export function openWizard(key: string, subject: Subject): Promise<void> {
  const session = { answers: {}, log: [], page: 1, seen: {}, ...savedSessions().get(key), subject };
  return showOnce(new Wizard(key, session));
}
