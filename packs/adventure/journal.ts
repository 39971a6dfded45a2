import { readFileSync } from "node:fs";
import { rulesJournal } from "../rules/index.ts";
import { withFoundryLinks } from "../rules/links.ts";
import { sectionsOf, textPage, type TextPage } from "../rules/markdown.ts";
import { draftOf } from "../rules/page.ts";
import { pageId } from "./ids.ts";

/**
 * text.md has a `##` for each page, and a quotation for what is read aloud. It links to the docs as they do to each
 * other, and to anything else by a key of `uuids`.
 */
export function story(uuids: Record<string, string>): { name: string; pages: TextPage[] } {
  const { targets } = rulesJournal();
  const resolve = (reference: string): string | undefined => {
    const uuid = uuids[reference] ?? targets.get(reference);
    if (!uuid && !/^R\d+$/.test(reference)) throw new Error(`The adventure links to ${reference}, which is nothing.`);
    return uuid;
  };
  const sections = sectionsOf(readFileSync(new URL("text.md", import.meta.url), "utf8"));
  const pages = sections.map((section, index) => {
    const html = draftOf(section).html.replaceAll("<blockquote>", '<blockquote class="simgens-aloud">');
    return textPage(pageId(section.title), section.title, withFoundryLinks(html, resolve), index);
  });
  return { name: sections[0].title, pages };
}
