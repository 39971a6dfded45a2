import { asList, type Data } from "../../shared/objects.ts";
import { ADVENTURE_CONTENT, COLLECTIONS } from "../../shared/protocol.ts";
import { instanceOf } from "../core/strict.ts";
import { Adventure } from "../documents/adventure.ts";
import { h, icon, withHTML } from "../ui/dom.ts";
import { currentUser } from "../world/users.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

// fvtt-types 14, client/applications/sheets/adventure-importer.
export class AdventureImporter extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    window: { contentClasses: ["standard-form"], icon: "fa-solid fa-download" },
    position: { width: 920 },
    form: { closeOnSubmit: true },
  };

  get adventure(): Adventure {
    return instanceOf(Adventure, this.document);
  }

  /** A locked pack does not stop an import. */
  override get isEditable(): boolean {
    return currentUser().isGM;
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const { name, img, caption, description, _source } = this.adventure;
    const contents = ADVENTURE_CONTENT.flatMap((kind) => {
      const { length } = asList(_source[COLLECTIONS[kind]]);
      return length > 0 ? h("li", {}, `${kind}: ${length}`) : [];
    });
    return [
      h("header", {}, img && h("img", { src: img, alt: "" }), h("h2", {}, name), withHTML(h("div"), caption)),
      withHTML(h("section", { class: "adventure-overview" }), await TextEditor.enrichHTML(description)),
      h("ul", { class: "adventure-contents" }, ...contents),
      h(
        "footer",
        { class: "form-footer" },
        h("button", { type: "submit" }, icon("fa-solid fa-download"), "Import Adventure"),
      ),
    ];
  }

  protected override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  protected override _prepareSubmitData(): Data {
    return { importFields: ["all"] };
  }

  protected override async _processSubmitData(_event: Event, _form: HTMLFormElement, options: Data): Promise<void> {
    await this.adventure.import(options);
  }
}
