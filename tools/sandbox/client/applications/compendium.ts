import type { Data } from "../../shared/objects.ts";
import { h, iconButton } from "../ui/dom.ts";
import { openDocument } from "../ui/links.ts";
import { entryRow, folderTree } from "../ui/listing.ts";
import { notifications } from "../ui/notifications.ts";
import type { CompendiumCollection } from "../world/pack.ts";
import { ApplicationV2 } from "./application.ts";

/** A pack's window. fvtt-types 13, client/applications/sidebar/apps/compendium. */
export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { width: 350, height: 760, top: 50, left: 10 },
  };

  #query = "";

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override get title(): string {
    return this.collection.title;
  }

  protected override _canRender(): false | undefined {
    if (this.collection.visible) return undefined;
    notifications.warn("You may not view this compendium.");
    return false;
  }

  protected override _renderHTML(): Promise<HTMLElement[]> {
    const list = h("ol", {
      class: "directory-list plain",
      "data-pack": this.collection.collection,
      "data-empty": "Nothing found.",
    });
    const oninput = (): void => {
      this.#query = search.value;
      list.replaceChildren(...this.#rows());
    };
    const search = h("input", {
      type: "search",
      "aria-label": "Search",
      placeholder: "Search",
      value: this.#query,
      oninput,
    });
    oninput();
    return Promise.resolve([h("search", {}, search), list]);
  }

  protected override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  #rows(): HTMLElement[] {
    const { documentName, index, folders } = this.collection;
    const query = this.#query.trim().toLowerCase();
    const row = (entry: Data): HTMLElement => {
      const onclick = (): void => {
        openDocument(String(entry.uuid));
      };
      return entryRow(
        documentName,
        entry,
        onclick,
        documentName === "Macro" && iconButton("Execute", "play", { onclick }),
      );
    };
    const found = index.filter(({ name }) => String(name).toLowerCase().includes(query));
    return folderTree(folders.contents, found, row, { showEmpty: !query });
  }
}
