import { message, type Message, type MessageId } from "../../../shared/message.ts";
import { quote } from "../../values.ts";
import { foundryDocument, gameOf, isActor, systemId, type FoundryDocument } from "./document.ts";

const MOST_NAMES = 3;

type Cause = readonly [id: MessageId, game?: string];

/** Explains the documents that no reader recognised, with one message per cause, however large the pack. */
export function explainUnread(values: readonly unknown[]): Message[] {
  const groups = new Map<string, { cause: Cause; names: string[] }>();
  for (const value of values) {
    const document = foundryDocument(value);
    const cause = causeOf(document);
    const group = groups.get(cause.join()) ?? { cause, names: [] };
    group.names.push(document.name);
    groups.set(cause.join(), group);
  }
  return [...groups.values()].map(({ cause: [id, game], names }) => {
    const shown = names.slice(0, MOST_NAMES).map((name) => quote(name) || message("Problem.Nameless"));
    const count = names.length - shown.length;
    const listed = count > 0 ? message("Problem.AndMore", { names: shown, count }) : shown;
    return message(id, game ? { names: listed, game } : { names: listed });
  });
}

function causeOf(document: FoundryDocument): Cause {
  const { all, type } = document;
  const has = (path: string): boolean => all.has(path);
  const isTyped = type !== "" && (has("system") || has("data"));
  if (all.text("_key")?.startsWith("!folders!") || (has("sorting") && !isTyped)) return ["Problem.Folder"];
  if (has("Actor.types")) return ["Problem.Template"];
  if (!isTyped) {
    const isFoundry = ["pages", "results", "walls", "command", "sounds", "_stats"].some(has);
    return [isFoundry ? "Problem.OtherDocument" : "Problem.UnknownJson"];
  }
  if (!isActor(document)) return ["Problem.Item"];
  const game = gameOf(document) ?? systemId(document);
  if (game === "simgens") return ["Problem.AlreadyConverted"];
  return game ? ["Problem.OtherGame", quote(game)] : ["Problem.UnknownGame"];
}
