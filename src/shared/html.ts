const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/**
 * Escapes plain text as HTML. Foundry turns `[[…]]` into a roll and `@Type[…]` into a link, even to a macro, if one
 * text node holds them, so their first character is wrapped in a `<span>`.
 */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
    .replace(/\[(?=\[)|@(?=\w{1,40}\[)/g, "<span>$&</span>");
}

/** Plain text as paragraphs. */
export function textToHtml(text: string): string {
  return escapeText(text)
    .split(/\n[ \t]*\n/)
    .map((paragraph) => paragraph.trim())
    .filter(Boolean)
    .map((paragraph) => `<p>${paragraph.replaceAll("\n", "<br>")}</p>`)
    .join("");
}
