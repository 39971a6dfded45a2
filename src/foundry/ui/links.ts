import { message } from "../../shared/message.ts";
import { notify } from "../core/i18n.ts";

const { ApplicationV2 } = foundry.applications.api;

/** Opens "uuid#anchor" as a click on a Foundry content link would. Those links can't be reached by keyboard. */
export async function openLink(link: string): Promise<void> {
  const [uuid = "", anchor] = link.split("#");
  const found = await fromUuid<
    JournalEntryPage.Implementation | JournalEntry.Implementation | Adventure.Implementation
  >(uuid);
  const isPage = found?.documentName === "JournalEntryPage";
  const sheet = (isPage ? found.parent : found)?.sheet;
  const options = { force: true, ...(isPage && { pageId: found.id, anchor }) };
  if (sheet instanceof ApplicationV2) await sheet.render(options);
  // An adventure's importer may still be an ApplicationV1.
  else if (sheet) sheet.render(true);
  else notify("warn", message("Guide.missing"));
}

function onClick({ target }: Event): void {
  const link = (target as Element).closest<HTMLElement>("[data-opens]")?.dataset.opens;
  if (link) void openLink(link);
}

/** Makes the `data-opens` buttons in an element work. Calling it again adds nothing. */
export function followLinksIn(element: HTMLElement): void {
  element.addEventListener("click", onClick);
}
