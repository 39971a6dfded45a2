import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rulesJournal } from "../../packs/rules/index.ts";
import { journalOf } from "../../packs/rules/journal.ts";
import { translate } from "../../src/cli/english.ts";
import { skillEntryLink } from "../../src/convert/journal-links.ts";
import { FAMILIES, OTHER_FAMILIES, SKILLS } from "../../src/rules/creatures/skill-list.ts";
import { sanitize } from "../../tools/sandbox/shared/sanitize.ts";

const { entries } = rulesJournal();
const pages = entries.flatMap((entry) => entry.pages);
const htmlOf = (markdown) =>
  journalOf([{ name: "a", markdown: `# A\n\n${markdown}` }]).entries[0].pages[0].text.content;
const textIn = (html) => DomUtils.textContent(parseDocument(html));
const flat = (text) => text.replace(/\s+/g, " ");
const RULING = /<div class="simgens-ruling">.*?<\/div>/gs;

/** The page that a link opens, from its heading to the next. */
function entryAt(link) {
  const [, id, anchor] = /JournalEntryPage\.(\w+)#(.*)/.exec(link);
  const page = pages.find(({ _id }) => _id === id);
  const html = page.text.content.split(/(?=<h2 )/).find((part) => part.startsWith(`<h2 id="${anchor}"`));
  return { page: page.name, text: flat(textIn(html)) };
}

test("R6 every skill's link finds its entry, under its bundle, with the abilities and words of its tooltip", () => {
  expect(Object.keys({ ...SKILLS, ...FAMILIES })).toHaveLength(50);
  for (const [kind, { bundle, abilities }] of Object.entries({ ...SKILLS, ...FAMILIES, ...OTHER_FAMILIES })) {
    const { page, text } = entryAt(skillEntryLink(kind));
    const [name, hint] = ["name", "hint"].map((part) => translate({ id: `Skill.${kind}.${part}` }));
    expect(page).toBe(kind in OTHER_FAMILIES ? "Other skills" : translate({ id: `Bundle.${bundle}` }));
    expect(text.slice(0, name.length)).toBe(name);
    expect(text).toContain(hint);
    const listed = text.slice(name.length, text.indexOf(hint)).match(/[A-Z]{3}/g);
    expect(listed).toEqual(abilities.map((ability) => ability.toUpperCase()));
  }
});

test("every row of the rules is a heading, and no page of them has a wide table", () => {
  const rows = readFileSync("docs/rules.md", "utf8").match(/(?<=^\| )R\d+/gm);
  const html = entries.find(({ name }) => name === "Rules and rulings").pages.map(({ text }) => text.content);
  expect(html.join("").match(/(?<=<h2 id="r\d[^>]*>)R\d+/g)).toEqual(rows);
  expect(html.join("")).not.toMatch(/(<th>[^<]*<\/th>\s*){4}/);
});

test("a ruling is marked in style and in words, and the author's rule is not", () => {
  const html = htmlOf(`| Rule | As played | Rulings | Setting |
|-|-|-|-|
| R1 | His | Ours | _Switch_ |
| R5 | Wholly ours | All of it | |
| R99 | His too | | |

Ruling: Ours as well.`);
  expect(html.match(RULING).map(textIn)).toEqual(
    ["Ours.", "Wholly ours.", "Ours as well."].map((text) => `Ruling of this project, not of the author${text}`),
  );
  expect(textIn(html.replace(RULING, ""))).toBe("R1 The opposed rollHis.Setting: Switch.R5 Bare abilitiesR99His too.");
});

test("in the section that is wholly ruling, every rule is marked", () => {
  const { content } = pages.find(({ name }) => name === "AD&D").text;
  const headings = content.match(/<\/h2>.{28}/gs);
  expect(headings.length).toBeGreaterThan(10);
  expect(new Set(headings)).toEqual(new Set(['</h2><div class="simgens-ruling">']));
});

test("a link to a guide or a rule is Foundry's, one to elsewhere is text, and one to no heading is an error", () => {
  const guides = (markdown) => [
    { name: "a", markdown: `# A\n\n${markdown}` },
    { name: "b", markdown: "# B\n\n## Far off\n\n| Rule | As played |\n|-|-|\n| R1 | Roll |" },
  ];
  const { entries: made, targets } = journalOf(
    guides("[one](b.md#far-off), (R1), (R2), `R1` and [two](command.md#speed)"),
  );
  const page = targets.get("b.md#far-off");
  expect(page).toBe(`Compendium.simgens.rules.JournalEntry.${made[1]._id}.JournalEntryPage.${made[1].pages[0]._id}`);
  expect(textIn(made[0].pages[0].text.content).trim()).toBe(
    `@UUID[${page}]{one}, @UUID[${page}#r1-the-opposed-roll]{R1}, (R2), R1 and two`,
  );
  expect(() => journalOf(guides("[one](b.md#near)"))).toThrow("a.md links to b.md#near");
});

test("nothing else in the text becomes a roll, a link or markup", () => {
  const pieces = ["[[", "[", "\\[", "&#91;", "]]", "/r 1d6", "@UUID[", "@", "Macro[x]", "`", "*", "<script>", " "];
  const more = ["https://example.com", "www.example.com", "[@](x.md)", "<!-- -->", "![[](x.png)"];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 8 }), (parts) => {
      const html = htmlOf(`So ${parts.join("")}`);
      expect(html).not.toMatch(/<(?:script|a|img)\b/);
      for (const text of html.split(/<[^>]*>/)) expect(textIn(text)).not.toMatch(/\[\[|@\w+\[|https?:\/\/|www\./);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("every page comes through the sanitiser whole, and has an id of its own", () => {
  const tags = (html) => html.match(/<[^>]*>/g);
  for (const { text } of pages) expect(tags(sanitize(text.content))).toEqual(tags(text.content));
  expect(new Set(pages.map(({ _id }) => _id)).size).toBe(pages.length);
});

test("a picture in a guide leaves nothing in the journal", () => {
  const markdown = "# Guide\n\nBefore.\n\n![A window](images/window.png)\n\nAfter.\n";
  const [{ pages }] = journalOf([{ name: "guide", markdown }]).entries;
  expect(pages[0].text.content.replace(/\s/g, "")).toBe("<p>Before.</p><p>After.</p>");
});
