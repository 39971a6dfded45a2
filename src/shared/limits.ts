/** The limits on user input. docs/importing.md states them, and a test checks that it agrees. */
export const LIMITS = {
  fileMegabytes: 400,
  /** Text, HTML, CSV, XML and YAML have a lower limit, because they cost far more to read than JSON. */
  textCharacters: 16_000_000,
  /** Some patterns of the text readers slow down on very long lines. */
  lineCharacters: 100_000,
  /** How many times its own size a zip, or YAML with aliases, may unpack to. Real packs shrink about twentyfold. */
  growth: 100,
  /** Levels of JSON, YAML, or zips inside zips. */
  nesting: 100,
  /** HTML gets more levels, because pages leave tags unclosed and each counts as one. */
  htmlNesting: 5000,
  /** Actors, rows or stat blocks in one file or pack. A bestiary has about a thousand. */
  actors: 50_000,
  pdfSeconds: 60,
  /** Dice in one formula: well above any printed damage, and low enough that a typing slip can't hang a roll. */
  dice: 200,
} as const;

export type Limit = keyof typeof LIMITS;

export class PastLimit extends Error {
  constructor(readonly limit: Limit) {
    super(limit);
  }
}
