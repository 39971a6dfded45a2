import { escapeText } from "../simgens/html.ts";
import type { Block, Page } from "./page.ts";

const STYLE = `
body { max-width: 52em; margin: 2em auto; padding: 0 1em; color: #211c16; background: #fff; font: 10.5pt/1.35 Georgia, serif; }
h1 { margin: 0 0 .3em; border-bottom: 4px double; font-size: 20pt; }
h2 { margin: 1em 0 .3em; border-bottom: 1px solid; font-size: 13pt; break-after: avoid; }
h3 { margin: .7em 0 .2em; font-size: 11pt; break-after: avoid; }
p, ul { margin: .3em 0; overflow-wrap: anywhere; }
ul { padding-left: 1.3em; }
table { width: 100%; margin: .3em 0; border-collapse: collapse; font-variant-numeric: lining-nums; }
th, td { padding: .15em .5em .15em 0; border-bottom: 1px solid #ccc; text-align: left; vertical-align: top; }
th { font: bold 8pt sans-serif; letter-spacing: .04em; text-transform: uppercase; }
tr { break-inside: avoid; }
article + article { margin-top: 3em; break-before: page; }
.beside { display: flex; flex-wrap: wrap; gap: 0 2em; }
.beside > div { flex: 1 1 14em; }
@media print { body { max-width: none; margin: 0; padding: 0; } }`;

const element = (tag: string, text: string): string => `<${tag}>${escapeText(text).replaceAll("\n", "<br>")}</${tag}>`;
const each = (tag: string, texts: readonly string[]): string => texts.map((text) => element(tag, text)).join("");

function blockHtml(block: Block): string {
  if ("heading" in block) return element(`h${1 + (block.depth ?? 1)}`, block.heading);
  if ("text" in block) return element("p", block.text);
  if ("list" in block) return `<ul>${each("li", block.list)}</ul>`;
  if ("beside" in block)
    return `<div class="beside">${block.beside.map((side) => `<div>${blocksHtml(side)}</div>`).join("")}</div>`;
  const rows = block.rows.map((cells) => `<tr>${each("td", cells)}</tr>`).join("\n");
  return `<table><thead><tr>${each("th", block.columns)}</tr></thead><tbody>\n${rows}\n</tbody></table>`;
}

/** Also fit for a journal page, where nothing in it becomes a roll or a link. */
export function blocksHtml(blocks: readonly Block[]): string {
  return blocks.map(blockHtml).join("\n");
}

/** A whole file, with each page starting a sheet of paper. */
export function pagesHtml(pages: readonly Page[], language = "en"): string {
  const title = escapeText(pages[0]?.title ?? "").replace(/<\/?span>/g, "");
  const articles = pages.map((page) => `<article>${element("h1", page.title)}\n${blocksHtml(page.blocks)}</article>`);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="${escapeText(language)}"><head>${head}</head><body>\n${articles.join("\n")}\n</body></html>\n`;
}
