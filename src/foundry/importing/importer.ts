import { EDITIONS } from "../../classic/actor.ts";
import { unpack, type LazyFile } from "../../readers/unpack.ts";
import { causeOf, message, type MessageId } from "../../rules/message.ts";
import { FormWindow } from "../apps/form-window.ts";
import { langKey, notify, translate } from "../i18n.ts";
import { part } from "../templates.ts";
import { choiceOf, textOf } from "../views/form-values.ts";
import { actionIfChosen, actionOf, ImportBatch, REPEATS, type Entry, type Pace } from "../views/importing/batch.ts";
import { detailView } from "../views/importing/detail.ts";
import { noticesView, resultView, type Room } from "../views/importing/notices.ts";
import { inListOrder, listView } from "../views/importing/preview.ts";
import { tableView, type TablePlan } from "../views/importing/tables.ts";
import { optionsOf, selecting } from "../views/options.ts";
import { importEntries, type ImportResult } from "./create.ts";
import { chosenFiles, droppedFiles, pdfText } from "./files.ts";
import { placeFolder, placeTokens, sceneForTokens } from "./place.ts";
import { Progress } from "./progress.ts";
import { readAside } from "./read.ts";
import { compendiumMonsters, createTables, isInWorld } from "./tables.ts";
import { lastImport, undoLastImport } from "./undo.ts";
import { originOf } from "./update.ts";

const ID = "simgens-importer";
const TYPING_PAUSE = 200;
/** Rows drawn at a time. */
const PAGE = 100;
/** More than this, or more than one room, is not put on one spot unasked. */
const MOST_PLACED_UNASKED = 30;

/** Takes files or pasted text, shows what it read, and makes the actors and their tokens. */
export class Importer extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["simgens-form", "simgens-importer"],
    window: { title: langKey("Import.title"), icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 940, height: 780 },
    actions: {
      async addSamples(this: Importer): Promise<void> {
        const { SAMPLES } = await import("./samples.ts");
        // The sample has several rooms, but is small, and is there to be played with at once.
        this.#placeTokens ??= true;
        await this.#work("Import.reading", async (pace) => {
          for (const sample of SAMPLES) await this.#batch.addFile(sample, pace);
        });
      },
      choose(this: Importer, _event: Event, { dataset }: HTMLElement): void {
        this.element.querySelector<HTMLInputElement>(`input[data-choose=${dataset.choose ?? ""}]`)?.click();
      },
      async chooseAll(this: Importer, _event: Event, { dataset }: HTMLElement): Promise<void> {
        const repeat = choiceOf(REPEATS, dataset.repeat);
        for (const entry of this.#batch.entries)
          this.#batch.decide(entry, repeat ? { repeat } : { isChosen: dataset.state === "chosen" });
        if (!repeat) for (const { key } of this.#tables) this.#tableChoices.set(key, dataset.state === "chosen");
        await this.#refresh();
      },
      async select(this: Importer, _event: Event, target: HTMLElement): Promise<void> {
        this.#selected = this.#entryAt(target)?.key;
        await this.#refresh();
      },
      async showMore(this: Importer): Promise<void> {
        this.#shown += PAGE;
        await this.#refresh();
      },
      cancel(this: Importer): void {
        this.#progress.isCancelled = true;
      },
      async placeRoom(this: Importer, _event: Event, { dataset }: HTMLElement): Promise<void> {
        await placeFolder(dataset.folder ?? "", { hidden: this.#hidden, importId: this.#result?.id });
      },
      async undo(this: Importer): Promise<void> {
        if (!(await undoLastImport())) return;
        for (const entry of this.#result?.done.keys() ?? []) this.#batch.decide(entry, { isImported: false });
        this.#result = undefined;
        await this.#work("Import.reading", () => Promise.resolve());
      },
    },
  };

  static PARTS = {
    source: part("apps/import-source", "options"),
    preview: part("apps/import-preview", "options"),
    detail: part("apps/import-detail", "options"),
    progress: part("apps/import-progress"),
    footer: part("apps/import-footer"),
  };

  readonly #batch = new ImportBatch(
    { translate, weaponSkills: game.settings.get("simgens", "weaponSkills") },
    readAside,
  );
  readonly #progress = new Progress(() => (this.rendered ? this.element.querySelector(".progress") : null));
  /** Whether each table was ticked, by its key. */
  readonly #tableChoices = new Map<string, boolean>();
  #selected: string | undefined;
  #shown = PAGE;
  #placeTokens: boolean | undefined;
  #hidden = true;
  #result: ImportResult | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  static async open(): Promise<void> {
    const open = foundry.applications.instances.get(ID);
    // Drawing an open one again would empty its text box.
    if (open instanceof Importer) await open.render({ force: true, parts: ["footer"] });
    else await new Importer().render({ force: true });
  }

  get #wanted(): Entry[] {
    return this.#batch.entries.filter((entry) => actionOf(entry) !== "none");
  }

  get #tables(): TablePlan[] {
    return game.user.isGM ? this.#batch.tables(compendiumMonsters()) : [];
  }

  #isWanted(table: TablePlan): boolean {
    return this.#tableChoices.get(table.key) ?? !isInWorld(table);
  }

  get #placesTokens(): boolean {
    const wanted = this.#wanted;
    const rooms = new Set(wanted.flatMap(({ original }) => original.source.section ?? []));
    // Wanderers have no place on the map until they are met.
    if (this.#tables.length > 0) return this.#placeTokens ?? false;
    return this.#placeTokens ?? (rooms.size <= 1 && wanted.length <= MOST_PLACED_UNASKED);
  }

  get #current(): Entry | undefined {
    const { entries } = this.#batch;
    return entries.find(({ key }) => key === this.#selected) ?? inListOrder(entries)[0];
  }

  protected view(): object {
    const { entries, problems, questions } = this.#batch;
    const [current, tables] = [this.#current, this.#tables];
    const players = game.user.isGM
      ? game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ value: id, label: name }))
      : [];
    return {
      ...noticesView(problems, questions, translate),
      editions: optionsOf(EDITIONS, (key) => message(`Edition.${key}`), translate),
      rows: listView(inListOrder(entries).slice(0, this.#shown), current, translate),
      tables: tables.map((table) => ({
        ...tableView(table, translate),
        isChosen: this.#isWanted(table),
        isInWorld: isInWorld(table),
      })),
      isMappingOpen: this.rendered && this.element.querySelector("details.questions[open]") !== null,
      hiddenCount: Math.max(0, entries.length - this.#shown),
      hasRepeats: entries.some(({ match, decision }) => match && !decision.isImported),
      detail: current && {
        ...detailView(current, translate),
        key: current.key,
        owners: selecting(players, current.decision.owner),
      },
      result:
        this.#result &&
        resultView(
          { ...this.#result, cause: this.#result.error ? causeOf(this.#result.error) : "" },
          this.#rooms,
          translate,
        ),
      canUndo: lastImport() !== undefined,
      chosenCount: this.#wanted.length + tables.filter((table) => this.#isWanted(table)).length,
      sceneName: sceneForTokens()?.name,
      placeTokens: this.#placesTokens,
      hidden: this.#hidden,
    };
  }

  get #rooms(): Room[] {
    const folders = [...(this.#result?.done.values() ?? [])].flatMap(({ folder }) =>
      folder?.id ? { id: folder.id, name: folder.name } : [],
    );
    return [...new Map(folders.map((folder) => [folder.id, folder])).values()];
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then((files) => this.#addFiles(files));
    });
    // A paste is whole at once, so it needn't wait for a pause in typing.
    this.element.addEventListener("paste", ({ target }) => {
      if ((target as HTMLInputElement).name === "text") setTimeout(() => void this.#readText());
    });
    // A value is taken when it is finished, and Enter in its box doesn't start the import.
    this.element.addEventListener("change", ({ target }) => {
      this.#onEdit(target as HTMLInputElement);
    });
    this.element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLInputElement;
      if (event.key !== "Enter" || !field.dataset.edit) return;
      event.preventDefault();
      this.#onEdit(field);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#progress.isCancelled = true;
  }

  protected onInput(field: HTMLInputElement): void {
    const { name, value, checked, files, dataset } = field;
    const entry = this.#entryAt(field);
    if (files) {
      void this.#addFiles(chosenFiles(files));
      // Otherwise the same file could not be chosen again once mended.
      field.value = "";
    } else if (entry && dataset.decide) {
      const chosen = {
        isChosen: checked,
        ...(checked &&
          entry.match &&
          actionIfChosen(entry) === "none" && {
            repeat: "update" as const,
          }),
      };
      const changes = { chosen, owner: { owner: value }, repeat: { repeat: choiceOf(REPEATS, value), isChosen: true } };
      this.#batch.decide(entry, changes[choiceOf(["owner", "repeat"], dataset.decide) ?? "chosen"]);
      void this.#refresh();
    } else if (dataset.table) {
      this.#tableChoices.set(dataset.table, checked);
      void this.#refresh();
    } else if (dataset.question) {
      void this.#work("Import.reading", (pace) =>
        this.#batch.answer(dataset.source ?? "", dataset.question ?? "", value, pace),
      );
    } else if (name === "edition") {
      void this.#work("Import.reading", (pace) => this.#batch.setEdition(choiceOf(EDITIONS, value), pace));
    } else if (name === "text") {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => void this.#readText(), TYPING_PAUSE);
    } else if (name === "placeTokens") this.#placeTokens = checked;
    else if (name === "hideFoes") this.#hidden = checked;
  }

  protected async onSubmit(): Promise<void> {
    await this.#readText();
    const tables = this.#tables.filter((table) => this.#isWanted(table));
    if (this.#wanted.length + tables.length === 0) return;
    const places = this.#placesTokens && sceneForTokens() !== undefined;
    await this.#work("Import.creating", async (pace) => {
      const unfinished = this.#result?.left.length ? this.#result : undefined;
      const result = (this.#result = await importEntries(this.#batch.entries, pace, unfinished));
      const fresh = [...result.done].flatMap(([entry, actor]) => (actionOf(entry) === "create" ? actor : []));
      for (const entry of result.done.keys()) this.#batch.decide(entry, { isImported: true });
      const tokens =
        places && fresh.length > 0 ? await placeTokens(fresh, { hidden: this.#hidden, importId: result.id }) : 0;
      if (result.done.size > 0 || tables.length === 0)
        notify("info", message("Import.done", { actors: result.done.size, tokens }));
      // A table waits until the actors that it points to are all made.
      if (result.left.length === 0) await this.#createTables(tables, result);
    });
    this.#scrollToTop();
    // What could not be read or made stays in view with the pasted text (S6), as do rooms still to be placed.
    const isFinished =
      this.#result?.left.length === 0 && this.#batch.problems.length === 0 && (places || this.#rooms.length === 0);
    if (isFinished) await this.close();
  }

  async #createTables(tables: readonly TablePlan[], { id, done }: ImportResult): Promise<void> {
    const count = await createTables(tables, (entry) => done.get(entry) ?? game.actors.get(entry.match?.id ?? ""), id);
    if (count < tables.length) throw new Error(translate(message("Wandering.notMade")));
    for (const { key } of tables) this.#tableChoices.delete(key);
    if (count > 0) notify("info", message("Wandering.made", { names: tables.map(({ name }) => name) }));
  }

  #entryAt(element: HTMLElement): Entry | undefined {
    const key = element.closest<HTMLElement>("[data-key]")?.dataset.key;
    return key ? this.#batch.entries.find((entry) => entry.key === key) : undefined;
  }

  #onEdit(field: HTMLInputElement): void {
    const entry = this.#entryAt(field);
    if (!entry || !field.dataset.edit) return;
    this.#selected = entry.key;
    this.#batch.decide(entry, { edits: { ...entry.decision.edits, [field.dataset.edit]: field.value } });
    // Leaving a box by a click must not redraw what is being clicked.
    setTimeout(() => void this.#refresh(), TYPING_PAUSE);
  }

  async #addFiles(files: LazyFile[]): Promise<void> {
    await this.#work("Import.reading", async (pace) => {
      let count = 0;
      for await (const input of unpack(files, { pdfText })) {
        if (!(await pace(count, Math.max(++count, files.length)))) return;
        await this.#batch.addFile(input, pace);
      }
    });
    this.#scrollToTop();
  }

  #readText(): Promise<void> {
    clearTimeout(this.#typing);
    const text = textOf(this.values.text);
    return this.#work("Import.reading", (pace) => this.#batch.setText(translate(message("Import.pasted")), text, pace));
  }

  async #work(label: MessageId, job: (pace: Pace) => Promise<void>): Promise<void> {
    await this.#progress.run(label, job).catch((error: unknown) => {
      notify("error", message("Import.stopped", { cause: causeOf(error) }));
    });
    this.#batch.compareWith(game.actors.contents.flatMap((actor) => originOf(actor) ?? []));
    await this.#refresh();
  }

  #scrollToTop(): void {
    if (this.rendered) this.element.querySelector(".preview")?.scrollTo(0, 0);
  }

  async #refresh(): Promise<void> {
    if (this.rendered) await this.render({ parts: ["preview", "detail", "footer"] });
  }
}
