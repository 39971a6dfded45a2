import { bundleOf, checkedRows, readTableFile, tableCsv, tableName } from "../../../hackmaster/tables/csv.ts";
import { TABLE_IDS, type OwnTables, type TableId } from "../../../hackmaster/tables/index.ts";
import type { TableCells } from "../../../hackmaster/tables/table.ts";
import { ROWS_A_PAGE, tableEditorView, withCell } from "../../../hackmaster/views/table-editor.ts";
import { decode } from "../../../readers/containers/decode.ts";
import { keysOf } from "../../../shared/lists.ts";
import { message, type Message } from "../../../shared/message.ts";
import { choiceOf } from "../../../views/forms/form-values.ts";
import { isGMOrWarn } from "../../core/gm-only.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { confirm } from "../../ui/confirm.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { saveTables, worldTables } from "./store.ts";

/** Unsaved edits survive closing the window, but not reloading the page. */
const unsaved = new Map<TableId, TableCells>();

class TableEditor extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-hackmaster-tables",
    classes: ["simgens-hackmaster", "simgens-table-editor"],
    window: { title: langKey("Hack.editor.title"), icon: "fa-solid fa-table", resizable: true },
    position: { width: 920, height: 680 },
    actions: {
      show: action((editor: TableEditor, { id }) => {
        [editor.#id, editor.#first, editor.#refusals] = [choiceOf(TABLE_IDS, id) ?? editor.#id, 0, []];
      }),
      leaf: action((editor: TableEditor, { by }) => (editor.#first += Number(by) * ROWS_A_PAGE)),
      load: action((editor: TableEditor) => editor.element.querySelector<HTMLElement>("[type=file]")?.click()),
      download: action((editor: TableEditor) => {
        foundry.utils.saveDataToFile(tableCsv(editor.#id, editor.#rows), "text/csv", `${editor.#id}.csv`);
      }),
      downloadAll: action(() => {
        const bundle = JSON.stringify(bundleOf(worldTables().own), null, 2);
        foundry.utils.saveDataToFile(bundle, "application/json", "hackmaster-tables.json");
      }),
      reset: action((editor: TableEditor) => editor.#reset()),
    },
  };

  static override PARTS = { body: part("hackmaster/table-editor") };

  #id: TableId = "permitted";
  #first = 0;
  #refusals: Message[] = [];

  get #rows(): TableCells {
    return unsaved.get(this.#id) ?? worldTables().tables.cells(this.#id);
  }

  protected view(): object {
    const editing = {
      id: this.#id,
      rows: this.#rows,
      first: this.#first,
      own: worldTables().own,
      unsaved: [...unsaved.keys()],
    };
    return { ...tableEditorView(editing, translate), refusals: this.#refusals.map(translate) };
  }

  protected override onInput(field: HTMLInputElement): void {
    const { row, column } = field.dataset;
    if (field.files) {
      const files = [...field.files];
      // Clear the input, so that choosing the same file again after fixing it fires an event.
      field.value = "";
      void this.run(() => this.#load(files));
      return;
    }
    const isNewRow = Number(row) >= this.#rows.length;
    unsaved.set(this.#id, withCell(this.#rows, Number(row), Number(column), field.value));
    if (isNewRow) void this.refresh();
  }

  /** Saves the valid tables. A refused table keeps its old contents. */
  async #take(own: OwnTables, refusals: Message[]): Promise<void> {
    this.#refusals = refusals;
    const ids = keysOf(own);
    if (ids.length === 0) return;
    await saveTables({ ...worldTables().own, ...own });
    for (const id of ids) unsaved.delete(id);
    if (!ids.includes(this.#id)) this.#id = ids[0] ?? this.#id;
    this.#first = 0;
    notify("info", message("Hack.editor.saved", { names: ids.map(tableName) }));
  }

  /** Each file replaces the table that it is named after. A single file with another name replaces the one in view. */
  async #load(files: readonly File[]): Promise<void> {
    const read = [];
    for (const file of files) {
      const content = decode(new Uint8Array(await file.arrayBuffer()));
      read.push(readTableFile(file.name, content, files.length === 1 ? this.#id : undefined));
    }
    await this.#take(
      read.reduce((all, { own }) => ({ ...all, ...own }), {}),
      read.flatMap(({ refusals }) => refusals),
    );
  }

  protected override onSubmit(): Promise<void> {
    return this.run(() => {
      const read = checkedRows(this.#id, this.#rows, 1);
      return "value" in read ? this.#take({ [this.#id]: read.value }, []) : this.#take({}, [read.refusal]);
    });
  }

  async #reset(): Promise<void> {
    if (!(await confirm("Hack.editor.title", message("Hack.editor.confirmReset", { name: tableName(this.#id) }))))
      return;
    await saveTables({ ...worldTables().own, [this.#id]: undefined });
    unsaved.delete(this.#id);
    [this.#first, this.#refusals] = [0, []];
  }
}

export async function openTableEditor(): Promise<void> {
  if (isGMOrWarn()) await showOnce(new TableEditor());
}
