import { isCharacter } from "../../classic/actor.ts";
import { message, type Message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { modernSign } from "./dialect.ts";
import type { Draft } from "./draft.ts";
import type { TextEntry } from "./entries.ts";

/** A "save as" class or a descending AC is classic, whatever words stand near it. */
export function laterEdition({ block: { fields }, text, following, line }: TextEntry): Message | undefined {
  const isClassic = fields.some(({ key, value }) => {
    return key === "ac"
      ? /^-?\d(?!\d)/.test(value) && !/Speed:? \d+ ?ft/.test(text + following)
      : key === "thac0" || (key === "save" && /^[A-Z][a-z]*:? ?\d/.test(value));
  });
  const sign = isClassic ? undefined : modernSign(text + following);
  return sign === undefined ? undefined : message("Problem.LaterEdition", { line, text: quote(text), sign });
}

/** Why a block makes no actor, if it makes none. */
export function refusal(draft: Draft, { text, line }: TextEntry): Message | undefined {
  const { actor } = draft;
  const data = { line, text: quote(text) };
  if (/^-?\d+\** -?\d+\**(?: |$)/.test(draft.field("ac")?.value ?? "")) return message("Problem.Columns", data);
  if (actor.ac === undefined && !actor.hp) return message("Problem.NoDefence", data);
  const canFight = actor.hitDice ?? draft.field("attacks") ?? draft.field("damage") ?? actor.saveAs;
  return canFight || isCharacter(actor) ? undefined : message("Problem.NoOffence", data);
}

/** Whether a text's last block stops inside a bracket, or on a label or a dash. */
export function isCutShort(text: string): boolean {
  return /[([][^)\]]*$|[;,]\s?(?:AC|HD|hp|MV|#AT|D|Save|ML)$|\d[-+/d]$/.test(text.trimEnd());
}
