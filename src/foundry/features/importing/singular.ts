import pluralize from "pluralize";

/** Names such as "Men-at-arms" and "Guards of the Gate" don't end in their plural word, so they are left unchanged. */
export function singular(name: string): string {
  return /[-,(]|\bof\b|ops$/i.test(name) ? name : pluralize.singular(name);
}
