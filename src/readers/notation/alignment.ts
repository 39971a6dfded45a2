const BY_INITIAL = new Map(["Lawful", "Neutral", "Chaotic"].map((name) => [name.charAt(0), name]));

/** Expands an alignment's initials, and returns any other text unchanged. */
export function alignmentCalled(text: string): string {
  return BY_INITIAL.get(text.toUpperCase()) ?? text;
}
