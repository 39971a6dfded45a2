import type { ClassLevel } from "../classic/actor.ts";
import { isOneOf } from "../shared/lists.ts";
import { capitalized, message, type Message } from "../shared/message.ts";

// This is kept apart from the class tables, so that sheets needn't load them.
// prettier-ignore
const TRANSLATED = [
  "cleric", "druid", "dwarf", "elf", "fighter", "halfling", "magic-user", "mystic", "thief", "paladin", "ranger",
  "cavalier", "barbarian", "illusionist", "assassin", "monk", "bard",
] as const;

/** Names a class and level, as in "Magic-user 3". An unknown class keeps its own name (R8). */
export function className({ name, level }: ClassLevel): Message {
  if (name === "normal-man") return message("Class.normal-man");
  if (name === "") return message("Class.levelOnly", { level });
  const title = isOneOf(TRANSLATED, name) ? message(`Class.${name}`) : capitalized(name);
  return message("Class.withLevel", { name: title, level });
}
