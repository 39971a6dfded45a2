import { escapeText } from "../shared/html.ts";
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
.subtitle { margin: 0 0 .6em; font-style: italic; }
.boxes { display: flex; gap: .5em; margin: .5em 0; break-inside: avoid; }
.boxes > div { display: grid; flex: 1 1 0; align-content: start; padding: .25em .3em; border: 1px solid; border-radius: .35em; text-align: center; }
.boxes span { font: bold 6.5pt/1.3 sans-serif; letter-spacing: .05em; text-transform: uppercase; }
.boxes small { font-size: 7pt; }
.boxes b { min-height: 1.2em; font-size: 15pt; line-height: 1.2; }
.pairs { padding: 0; columns: 12.5em; column-gap: 1.4em; break-inside: avoid; }
.pairs li { display: flex; align-items: baseline; gap: .3em; min-height: 1.35em; border-bottom: .5pt solid #bbb; break-inside: avoid; }
.pairs li > span { flex: 1; align-self: stretch; }
.pairs .strong { font-weight: bold; }
.pairs li > data { white-space: nowrap; }
.flow .entry { margin: .45em 0; }
.entry { padding-left: 1em; text-indent: -1em; break-inside: avoid; }
.flow { columns: 24em; column-gap: 2em; }
.dense { color: #000; font-size: 8pt; line-height: 1.22; font-variant-numeric: lining-nums; }
.dense h1 { margin-bottom: .15em; font-size: 16pt; overflow-wrap: anywhere; }
.dense .subtitle { margin: 0; }
.dense h2 { margin: .6em 0 .25em; border-bottom: 1.5pt solid; font: bold 7.5pt/1.3 sans-serif; letter-spacing: .08em; text-transform: uppercase; }
.dense h3 { margin: .5em 0 0; font-size: 9.5pt; }
.dense th { font-size: 6.5pt; }
.dense :is(th, td) { padding-block: .05em; }
.dense :is(p, ul, table) { margin-block: .2em; }
.dense .boxes { margin: .35em 0; }
.dense .boxes > div { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: center; gap: 0 .4em; padding: .15em .3em; }
.dense .boxes > div > span { width: 100%; }
.dense .boxes b { font-size: 13pt; }
.dense .boxes b:empty { flex: 1; align-self: stretch; }
.dense .pairs { columns: 11.5em; column-gap: 1.2em; }
.dense .flow { font-size: 9pt; }
.dense .flow .entry { margin: .45em 0; }
.dense td:first-child { font-weight: bold; }
.flow section { padding-top: .1px; }
.flow section:not(:has(> :nth-child(6))) { break-inside: avoid; }
@page { margin: 11mm; }
@media print { body { max-width: none; margin: 0; padding: 0; } article + article { margin-top: 0; } }`;

const element = (tag: string, text: string): string => `<${tag}>${escapeText(text).replaceAll("\n", "<br>")}</${tag}>`;
const each = (tag: string, texts: readonly string[]): string => texts.map((text) => element(tag, text)).join("");

function blockHtml(block: Block): string {
  if ("heading" in block) return element(`h${1 + (block.depth ?? 1)}`, block.heading);
  if ("text" in block) return element("p", block.text);
  if ("list" in block) return `<ul>${each("li", block.list)}</ul>`;
  if ("beside" in block)
    return `<div class="beside">${block.beside.map((side) => `<div>${blocksHtml(side)}</div>`).join("")}</div>`;
  if ("flow" in block)
    return `<div class="flow">${block.flow.map((part) => `<section>${blocksHtml(part)}</section>`).join("")}</div>`;
  if ("boxes" in block) {
    const boxes = block.boxes.map(
      ({ label, value, note = "" }) => element("span", label) + element("b", value) + element("small", note),
    );
    return `<div class="boxes">${boxes.map((box) => `<div>${box}</div>`).join("")}</div>`;
  }
  if ("pairs" in block) {
    const pairs = block.pairs.map(
      ({ name, value, isStrong }) =>
        `<li${isStrong ? ' class="strong"' : ""}>${element("span", name)} ${element("data", value)}</li>`,
    );
    return `<ul class="pairs">${pairs.join("")}</ul>`;
  }
  if ("entries" in block)
    return block.entries
      .map(({ name, text }) => `<p class="entry">${element("b", name)} ${element("span", text)}</p>`)
      .join("\n");
  const rows = block.rows.map((cells) => `<tr>${each("td", cells)}</tr>`).join("\n");
  return `<table><thead><tr>${each("th", block.columns)}</tr></thead><tbody>\n${rows}\n</tbody></table>`;
}

/** The result is also safe for a journal page, because nothing in it can become a roll or a link. */
export function blocksHtml(blocks: readonly Block[]): string {
  return blocks.map(blockHtml).join("\n");
}

function pageHtml({ title, subtitle, isDense, blocks }: Page): string {
  const heading = element("h1", title) + (subtitle ? `<p class="subtitle">${escapeText(subtitle)}</p>` : "");
  return `<article${isDense ? ' class="dense"' : ""}>${heading}\n${blocksHtml(blocks)}</article>`;
}

/** Returns a complete HTML document, in which each page starts a new sheet of paper. */
export function pagesHtml(pages: readonly Page[], language = "en"): string {
  const title = escapeText(pages[0]?.title ?? "").replace(/<\/?span>/g, "");
  const articles = pages.map(pageHtml);
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title><style>${STYLE}</style>`;
  return `<!doctype html>\n<html lang="${escapeText(language)}"><head>${head}</head><body>\n${articles.join("\n")}\n</body></html>\n`;
}
