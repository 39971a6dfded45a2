import type { ClassicFunction } from "../../classic/actor.ts";
import { memoize } from "../../shared/memoize.ts";

/** What sheets call the thief's and other special functions, in full and by initials. */
const NAMES: readonly (readonly [names: string, initials: string, functions: readonly ClassicFunction[]])[] = [
  ["(?:open|pick)(?:ing)? locks?", "OL", ["openLocks"]],
  [
    String.raw`find ?(?:or|and|/|&) ?(?:remove|disarm) (?:treasure )?traps?`,
    "TR|FRT|F/RT",
    ["findTraps", "removeTraps"],
  ],
  ["(?:detect|find) room traps?", "", ["roomTraps"]],
  ["find traps?", "FT", ["findTraps"]],
  ["(?:remove|disarm) traps?", "RT", ["removeTraps"]],
  ["climb(?:ing)? (?:sheer )?(?:walls?|surfaces?)", "CS|CW", ["climbWalls"]],
  ["move (?:silently|quietly)", "MS", ["moveSilently"]],
  ["hide in shadows?", "HS|HIS", ["hideInShadows"]],
  ["pick ?pockets?", "PP", ["pickPockets"]],
  ["(?:hear|detect) noises?|listen(?:ing)? at doors?", "HN|DN", ["hearNoise"]],
  ["read languages?", "RL", ["readLanguages"]],
  ["(?:detect|find) secret doors?", "", ["secretDoors"]],
  ["(?:detect )?construction tricks?", "", ["stonework"]],
  ["hid(?:e|ing) (?:in |\\()?(?:the )?(?:woods|woodlands?|undergrowth|outdoors)", "", ["hideWoodland"]],
  ["hid(?:e|ing) (?:in |\\()?(?:dungeons?|indoors)", "", ["hideIndoors"]],
  ["tracking", "", ["tracking"]],
];

export const FUNCTION_NAME = NAMES.flatMap(([names, initials]) => (initials ? [names, initials] : [names])).join("|");

const MATCHERS = NAMES.map(([names, initials, functions]) => {
  const byInitials = initials ? String.raw`|^(?:${initials})$|\((?:${initials})\)` : "";
  return [new RegExp(String.raw`\b(?:${names})\b${byInitials}`, "i"), functions] as const;
});

/** The functions that a skill's name stands for. The initials in "Move silently (MS)" survive translation. */
export const functionsCalled = memoize(
  (name): readonly ClassicFunction[] => MATCHERS.find(([pattern]) => pattern.test(name))?.[1] ?? [],
);
