import { asText, type Data } from "../../shared/objects.ts";
import { COLLECTIONS } from "../../shared/protocol.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Hooks } from "../core/hooks.ts";
import { watch } from "../core/signals.ts";
import { saveDataToFile } from "../core/utils.ts";
import type { Document } from "../documents/document.ts";
import { Scene } from "../documents/scene.ts";
import { currentUser } from "../world/users.ts";
import { fromUuid } from "../world/uuid.ts";
import { world } from "../world/world.ts";
import { askForOwnership, askToCreate, askToImport } from "./dialogs.ts";
import { byId, closest, h, icon, iconButton } from "./dom.ts";
import { openDocument } from "./links.ts";
import { entryRow, folderTree } from "./listing.ts";
import { askForRegion } from "./regions.ts";
import { perform } from "./work.ts";

/** fvtt-types 13, client/applications/sidebar/tabs: each directory's class name, less "Directory". */
const DIRECTORIES = { Actor: "Actor", Item: "Item", JournalEntry: "Journal", RollTable: "RollTable", Scene: "Scene" };
type Name = keyof typeof DIRECTORIES;

function sceneRow(scene: Scene): HTMLElement {
  const view = (): void => {
    perform(() => scene.view());
  };
  const onclick = (): void => {
    perform(() => (scene.active ? scene.view() : scene.activate()));
  };
  const activate = currentUser().isGM && iconButton("Activate", scene.active ? "bullseye" : "play", { onclick });
  const mark =
    currentUser().isGM &&
    iconButton(`Mark a Region: ${scene.name}`, "draw-polygon", { onclick: () => askForRegion(scene) });
  const row = entryRow("Scene", scene, view, mark, activate);
  row.classList.toggle("viewed", scene.isView);
  return row;
}

function worldRow(document: Document): HTMLElement {
  if (document instanceof Scene) return sceneRow(document);
  const { isGM } = currentUser();
  const save = (): void => {
    saveDataToFile(JSON.stringify(document._exportData(), null, 2), "application/json", `${document.name}.json`);
  };
  return entryRow(
    document.documentName,
    document,
    () => {
      openDocument(document.uuid);
    },
    document.isOwner && iconButton("Import Data", "file-import", { onclick: () => askToImport(document) }),
    document.isOwner && iconButton("Export Data", "file-export", { onclick: save }),
    isGM && iconButton("Ownership", "user-lock", { onclick: () => askForOwnership(document) }),
    isGM && iconButton("Delete", "trash", { onclick: () => document.deleteDialog() }),
  );
}

/** Assumed: a pack's document that is dropped here is imported with a new id, into the folder under the pointer. */
async function importDropped(name: Name, event: DragEvent): Promise<void> {
  const { type, uuid } = TextEditor.getDragEventData(event);
  if (type !== name || !currentUser().isGM) return;
  const folder = closest(event, "[data-folder-id]")?.dataset.folderId ?? null;
  const dropped = (await fromUuid(asText(uuid))) as Document | null;
  if (dropped?.compendium && !dropped.isEmbedded)
    await world[name].importFromCompendium(dropped.compendium, String(dropped.id), { folder });
}

/** dnd5e, applications/compendium-browser.mjs: a system adds its buttons to `.header-actions` in the render hook. */
export function startDirectory(name: Name): { render(): void } {
  const element = byId(COLLECTIONS[name]);
  const create: Data = { type: "button", class: "create-entry", onclick: () => askToCreate(name) };
  const button = currentUser().isGM && h("button", create, icon("fa-solid fa-plus"), `Create ${name}`);
  const list = h("ol", { class: "directory-list plain", "data-empty": "Nothing here yet." });
  element.append(
    h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons flexrow" }, button)),
    list,
  );
  element.append(h("footer", { class: "directory-footer action-buttons flexcol" }));
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    perform(() => importDropped(name, event));
  });
  const app = {
    element,
    // Assumed: the hook fires again on each change, while the header, and whatever was added to it, stays.
    render(): void {
      const documents: Document[] = world[name].filter(({ visible }) => visible);
      const folders = world.Folder.filter(({ type }) => type === name);
      list.replaceChildren(...folderTree(folders, documents, worldRow, { showEmpty: currentUser().isGM }));
      Hooks.callAll(`render${DIRECTORIES[name]}Directory`, app, element, {}, { parts: ["directory"] });
    },
  };
  watch([name, "Folder"], () => {
    app.render();
  });
  app.render();
  return app;
}
