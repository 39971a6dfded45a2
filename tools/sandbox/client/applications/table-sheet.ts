import type { Data } from "../../shared/objects.ts";
import { RollTable, type TableResult } from "../documents/table.ts";
import { h, withHTML } from "../ui/dom.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

async function row({ range, name, documentUuid, description }: TableResult): Promise<HTMLElement> {
  const link = documentUuid && withHTML(h("span"), await TextEditor.enrichHTML(`@UUID[${documentUuid}]`));
  return h(
    "tr",
    {},
    h("td", {}, [...new Set(range)].join("–")),
    h("td", {}, link || name),
    withHTML(h("td"), await TextEditor.enrichHTML(description)),
  );
}

/** A table to read, not to edit or draw from. fvtt-types 13, client/applications/sheets/roll-table-sheet. */
export class RollTableSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"], position: { width: 520 } };

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    if (!(this.document instanceof RollTable)) throw new Error("This sheet is for roll tables.");
    const { formula = "", description, results } = this.document;
    const rows = await Promise.all(results.contents.sort((a, b) => a.range[0] - b.range[0]).map(row));
    return [
      withHTML(h("div"), await TextEditor.enrichHTML(description)),
      h("table", {}, h("caption", {}, formula), h("tbody", {}, ...rows)),
    ];
  }

  protected override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
