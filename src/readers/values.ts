/** Drops the keys whose value is undefined, so that what a source lacks is really absent. */
export function compact<Shape extends object>(record: Shape): Shape {
  const kept: Partial<Shape> = {};
  for (const key in record) if (record[key] !== undefined) kept[key] = record[key];
  return kept as Shape;
}

/** Joins the non-empty paragraphs, or returns undefined if there are none. */
export function paragraphs(parts: readonly (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join("\n\n") || undefined;
}

const LONGEST_QUOTE = 80;

/** A user's words, cut to fit in a message. */
export function quote(text: string): string {
  const line = text
    .slice(0, LONGEST_QUOTE * 4)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
