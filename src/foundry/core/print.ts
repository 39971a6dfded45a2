import { pagesHtml } from "../../paper/html.ts";
import type { Page } from "../../paper/page.ts";

/** Prints from a frame of its own, so that none of Foundry is on the paper and no pop-up is needed. */
export function printPages(pages: readonly Page[]): void {
  document.querySelector(".simgens-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "simgens-print",
    tabIndex: -1,
    ariaHidden: "true",
  });
  frame.srcdoc = pagesHtml(pages, game.i18n.lang);
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
