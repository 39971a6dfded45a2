const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/**
 * Plain text as markup. Foundry turns `[[…]]` into a roll and `@Type[…]` into a link, even to a macro, wherever
 * one text node holds them, so their first character gets an element of its own.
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
