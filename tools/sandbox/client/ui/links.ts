import type { Document } from "../documents/document.ts";
import { fromUuid } from "../world/uuid.ts";
import { closest } from "./dom.ts";
import { notifications, report } from "./notifications.ts";
import { perform } from "./work.ts";

export function openDocument(uuid: string, anchor?: string): void {
  perform(async () => {
    const found = (await fromUuid(uuid)) as Document | null;
    if (!found) notifications.warn(`${uuid} does not exist, or is invalid.`);
    // A macro may wait for its user, so the page is not held busy for it.
    else if (found.documentName === "Macro") found._open().catch(report);
    else await found._open(anchor);
  });
}

export function startDrag(event: DragEvent, type: unknown, uuid: unknown): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}

/** fvtt-types 13, client/applications/ux/text-editor: one set of listeners serves every content link on the page. */
export function startLinks(): void {
  addEventListener("click", (event) => {
    const { uuid, hash } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) openDocument(uuid, hash);
  });
  addEventListener("dragstart", (event) => {
    const { uuid, type } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) startDrag(event, type, uuid);
  });
}
