import type { Block, Page } from "./page.ts";

function escaped(text: string): string {
  return text
    .replace(/\s*\n\s*/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|#~$]|&(?=#?\w+;)|^[-+=](?= |$|[-=])|(?<=^\d+)[.)](?= )|:(?=\/\/)/g, "\\$&");
}

const tableRow = (cells: readonly string[]): string => `| ${cells.map(escaped).join(" | ")} |`;

function blockMarkdown(block: Block): string {
  if ("heading" in block) return `${"#".repeat(1 + (block.depth ?? 1))} ${escaped(block.heading)}`;
  if ("text" in block) return escaped(block.text);
  if ("list" in block) return block.list.map((entry) => `- ${escaped(entry)}`).join("\n");
  if ("beside" in block) return block.beside.flat().map(blockMarkdown).join("\n\n");
  return [tableRow(block.columns), `|${" --- |".repeat(block.columns.length)}`, ...block.rows.map(tableRow)].join("\n");
}

export function pagesMarkdown(pages: readonly Page[]): string {
  return `${pages.flatMap(({ title, blocks }) => [`# ${escaped(title)}`, ...blocks.map(blockMarkdown)]).join("\n\n")}\n`;
}
