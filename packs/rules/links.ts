import { DomUtils, ElementType, parseDocument } from "htmlparser2";
import { escaped } from "./markdown.ts";

type Node = ReturnType<typeof parseDocument>["children"][number];

/** Gives the uuid that a Markdown link's address, or a rule's number such as "R9", stands for. */
export type Resolve = (reference: string) => string | undefined;

/** "R9", or "(R9)": a link has a box of its own, and needs no brackets. */
const CITATION = /(\(R\d+\)|\bR\d+\b)/;
const NEVER_CITES = /^(?:h\d|code)$/;
const EMPTY_TAGS = /^(?:br|hr|input)$/;

/** Foundry makes a roll of `[[…]]`, and a link of `@Type[…]` or an address, wherever one text node holds the whole. */
function inert(text: string): string {
  return escaped(text).replace(/\[(?=\[)|@(?=\w+\[)|h(?=ttps?:\/\/)|w(?=ww\.)/gi, "<span>$&</span>");
}

function link(uuid: string | undefined, label: string): string {
  if (!uuid) return `<span>${inert(label)}</span>`;
  return `@UUID[${uuid}]{${escaped(label.replace(/[[{]/g, "(").replace(/[\]}]/g, ")").replace(/\s+/g, " "))}}`;
}

function withCitations(text: string, resolve: Resolve): string {
  const piece = (words: string): string => {
    const number = words.replace(/[()]/g, "");
    const uuid = CITATION.test(words) ? resolve(number) : undefined;
    return uuid ? link(uuid, number) : inert(words);
  };
  return text.split(CITATION).map(piece).join("");
}

function rewritten(node: Node, resolve: Resolve): string {
  if (node.type === ElementType.Text) return withCitations(node.data, resolve);
  if (node.type !== ElementType.Tag) return "";
  const { name, attribs, children } = node;
  if (name === "a" && attribs.href?.startsWith("roll:")) {
    return `[[/${attribs.href.replace("roll:", "").replaceAll("_", " ")}]]{${escaped(DomUtils.textContent(node).replace(/\s+/g, " "))}}`;
  }
  if (name === "a") return link(resolve(attribs.href ?? ""), DomUtils.textContent(node));
  if (name === "img") return link(undefined, attribs.alt ?? "");
  const attributes = Object.entries(attribs).filter(([key]) => key !== "align");
  const open = `<${name}${attributes.map(([key, value]) => ` ${key}="${escaped(value)}"`).join("")}>`;
  if (EMPTY_TAGS.test(name)) return open;
  const inner = children.map((child) => rewritten(child, NEVER_CITES.test(name) ? () => undefined : resolve));
  return `${open}${inner.join("")}</${name}>`;
}

/** Links and rule numbers that resolve become Foundry's links, and `roll:check_door` a roll. Everything else is text, and stays text. */
export function withFoundryLinks(html: string, resolve: Resolve): string {
  return parseDocument(html)
    .children.map((node) => rewritten(node, resolve))
    .join("");
}
