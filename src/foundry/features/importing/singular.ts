import pluralize from "pluralize";

/** "Men-at-arms" and "Guards of the Gate" don't end in their plural, and are left as printed. */
export function singular(name: string): string {
  return /[-,(]|\bof\b|ops$/i.test(name) ? name : pluralize.singular(name);
}
