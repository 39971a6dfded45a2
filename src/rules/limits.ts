/** The most that is taken of anything that a user gives. docs/importing.md states them, and a test holds it to these. */
export const LIMITS = {
  fileMegabytes: 400,
  /** Text, HTML, CSV, XML and YAML, which cost far more to read than JSON. */
  textCharacters: 16_000_000,
  lineCharacters: 100_000,
  /** Of one zip, with the zips inside it. */
  unzippedMegabytes: 1024,
  /** Real packs shrink about twentyfold. */
  unzippedTimes: 250,
  zipFiles: 200_000,
  zipNesting: 3,
  /** Of JSON, YAML and XML. */
  nesting: 100,
  /** Pages leave tags unclosed, and each counts as a level. */
  htmlNesting: 5000,
  /** In one file or pack. */
  actors: 250_000,
  /** In one formula: well above any printed damage, and low enough that a typing slip can't hang a roll. */
  dice: 200,
} as const;
