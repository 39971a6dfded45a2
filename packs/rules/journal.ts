import { rulesPageId, rulesPageUuid } from "../../src/convert/journal-links.ts";
import { packUuid, stableId } from "../../src/model/packs.ts";
import type { PackDocument } from "../content.ts";
import { withFoundryLinks } from "./links.ts";
import { sectionsOf, slugOf, textPage, type TextPage } from "./markdown.ts";
import { draftOf } from "./page.ts";

/** The file `docs/<name>.md`. Its pages and headings are keyed by their slugs, unless it says otherwise. */
export interface Guide {
  name: string;
  markdown: string;
  pageKey?: (title: string) => string;
  anchorOf?: (title: string) => string;
}

export interface Journal {
  entries: (PackDocument & { pages: TextPage[]; sort: number })[];
  /** The uuid for each "rules.md", "rules.md#magic" and "R24". */
  targets: ReadonlyMap<string, string>;
}

/** An entry for each guide, with a page for each of its sections. */
export function journalOf(guides: readonly Guide[]): Journal {
  const targets = new Map<string, string>();
  const drafted = guides.map(({ name, markdown, pageKey = slugOf, anchorOf }) => {
    const sections = sectionsOf(markdown);
    const filled = sections.filter(({ blocks }) => blocks.length > 0);
    const pages = filled.map((section) => ({
      title: section.title,
      key: pageKey(section.title),
      ...draftOf(section, anchorOf),
    }));
    targets.set(`${name}.md`, packUuid("rules", name));
    for (const { title, key, headings } of pages) {
      const uuid = rulesPageUuid(name, key);
      targets.set(`${name}.md#${slugOf(title)}`, uuid);
      for (const { reference, anchor } of headings) {
        const address = /^R\d+$/.test(reference) ? reference : `${name}.md#${reference}`;
        if (!targets.has(address)) targets.set(address, `${uuid}#${anchor}`);
      }
    }
    return { name, title: sections[0].title, pages };
  });

  const entries = drafted.map(({ name, title, pages }, place) => {
    const resolve = (reference: string): string | undefined => {
      const address = reference.replace(/^\.\//, "").replace(/^#/, `${name}.md#`);
      const [file = ""] = address.split("#");
      if (targets.has(file) && !targets.has(address))
        throw new Error(`${name}.md links to ${reference}, but there is no such heading.`);
      return targets.get(address);
    };
    return {
      _id: stableId("rules", name),
      name: title,
      sort: (place + 1) * 100,
      pages: pages.map((page, index) =>
        textPage(rulesPageId(name, page.key), page.title, withFoundryLinks(page.html, resolve), index),
      ),
    };
  });
  return { entries, targets };
}
