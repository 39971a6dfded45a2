import { message, type Phrase } from "./message.ts";

/** "Arrows ×20", or the bare name for one. */
export function counted(name: Phrase, count: number): Phrase {
  return count > 1 ? message("Sheet.times", { name, count }) : name;
}
