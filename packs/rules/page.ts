import type { Token, Tokens } from "marked";
import { blockHtml, headingHtml, inlineHtml, isHeading, isTable, slugOf, titleOf, type Section } from "./markdown.ts";
import { SUBJECTS } from "./subjects.ts";

// How the docs mark a ruling, besides a "Rulings" column.
const WHOLE_SECTION = /\ball of this section is (?:a )?ruling/i;
const WHOLE_RULE = /^all of it\.?$/i;
const WHOLE_PARAGRAPH = /^\**ruling\**:\**\s*/i;

export interface Heading {
  /** What links to it: its slug in the Markdown file, or its rule's number. */
  reference: string;
  anchor: string;
}

/** A page's HTML, with its links still as Markdown has them. */
export interface Draft {
  html: string;
  headings: Heading[];
}

function joined(drafts: Draft[]): Draft {
  return { html: drafts.map(({ html }) => html).join(""), headings: drafts.flatMap(({ headings }) => headings) };
}

function ruling(html: string): string {
  const label = '<p class="simgens-label">Ruling of this project, not of the author</p>';
  return html && `<div class="simgens-ruling">${label}${html}</div>`;
}

/** A table's cells go without their last full stop. */
function paragraph(cell: string): string {
  return cell && `<p>${inlineHtml(cell)}${/[.!?:]$/.test(cell) ? "" : "."}</p>`;
}

function rule(cells: Record<string, string>, isAllRuling: boolean): Draft {
  const { Rule: number = "", Subject: subject, "As played": played = "", Rulings: rulings = "", ...others } = cells;
  const title = `${number} ${subject ?? SUBJECTS[number] ?? ""}`.trim();
  const anchor = slugOf(title);
  const isWhole = WHOLE_RULE.test(rulings);
  const text =
    isAllRuling || isWhole
      ? ruling(paragraph(played) + paragraph(isWhole ? "" : rulings))
      : paragraph(played) + ruling(paragraph(rulings));
  const remarks = Object.entries(others).map(([column, cell]) => cell && paragraph(`**${column}:** ${cell}`));
  return { html: headingHtml(title, anchor) + text + remarks.join(""), headings: [{ reference: number, anchor }] };
}

/** A table of rules is too wide for a journal, so each row becomes a heading with its text. */
function rules({ header, rows }: Tokens.Table, isAllRuling: boolean): Draft {
  const named = (row: Tokens.TableCell[]): Record<string, string> =>
    Object.fromEntries(header.map(({ text }, column) => [text, row[column]?.text ?? ""]));
  return joined(rows.map((row) => rule(named(row), isAllRuling)));
}

export function draftOf({ blocks }: Section, anchorOf: (title: string) => string = slugOf): Draft {
  const isAllRuling = blocks.some(({ raw }) => WHOLE_SECTION.test(raw.replace(/\s+/g, " ")));
  const draft = (block: Token): Draft => {
    if (isTable(block) && block.header[0]?.text === "Rule") return rules(block, isAllRuling);
    if (isHeading(block)) {
      const title = titleOf(block);
      const anchor = anchorOf(title);
      return { html: headingHtml(title, anchor, block.depth), headings: [{ reference: slugOf(title), anchor }] };
    }
    if (WHOLE_PARAGRAPH.test(block.raw))
      return { html: ruling(paragraph(block.raw.trim().replace(WHOLE_PARAGRAPH, ""))), headings: [] };
    const html = blockHtml(block).replace(/^<table>/, '<table class="simgens-table">');
    // In a section that is all ruling, a paragraph that only leads into a list needs no mark of its own.
    return { html: isAllRuling && !block.raw.trim().endsWith(":") ? ruling(html) : html, headings: [] };
  };
  return joined(blocks.map(draft));
}
