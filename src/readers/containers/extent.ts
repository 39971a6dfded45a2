import { holdTo } from "../refusal.ts";

// Each of these measures a text in one pass, before a parser can spend time or memory on it.

const [QUOTE, BACKSLASH, COMMA, NEWLINE] = [34, 92, 44, 10];

/** The text need not be valid. */
export function checkJson(text: string): void {
  let [depth, members, isInString] = [0, 1, false];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isInString) {
      if (code === BACKSLASH) at++;
      else if (code === QUOTE || code === NEWLINE) isInString = false;
    } else if (code === QUOTE) isInString = true;
    else if (code === COMMA && depth === 1) holdTo("actors", ++members);
    // The bit makes a brace of a square bracket.
    else if ((code | 32) === 123) holdTo("nesting", ++depth);
    else if ((code | 32) === 125 && depth > 0) depth--;
  }
}

export function checkXml(text: string): void {
  let depth = 0;
  for (const [tag] of text.matchAll(/<[^<>!?][^<>]*>/g)) {
    if (tag.startsWith("</")) depth--;
    else if (!tag.endsWith("/>")) holdTo("nesting", ++depth);
  }
}

/** Markup may come without line ends, so the end of a block counts as one. */
export function checkLines(text: string): void {
  const isXml = /^\s*<(?:\?xml|root)\b/.test(text);
  const ends = isXml ? /\r\n?|\n|<\/|$/g : /\r\n?|\n|<(?:br|\/(?:p|div|li|tr|h\d))\b|$/gi;
  let [start, line] = [0, 1];
  for (const { index, 0: end } of text.matchAll(ends)) {
    holdTo("lineCharacters", index - start, { line });
    start = index + end.length;
    if (!end.startsWith("<")) line++;
  }
}
