import { message } from "../../../shared/message.ts";
import type { Refusal } from "./command.ts";
import { enqueue, type MOVED } from "./queue.ts";

export const REQUEST_QUERY = "simgens.request";
export const TAB_QUERY = "simgens.tab";

/** A user may have the world open in two tabs, and Foundry calls both the active GM. */
export const TAB = foundry.utils.randomID();

/** The requests that GMs have put in a world setting, which the server lets no player write. */
const vouched = new Set<unknown>();

export function onVouched(text: unknown): void {
  if (game.user.isActiveGM) vouched.add(text);
}

const ready = new Promise<void>((resolve) =>
  Hooks.once("ready", () => {
    resolve();
  }),
);

/** Foundry doesn't say who sent a query. A player's name on it is only a claim; a GM's must have been vouched for. */
export async function answerRequest(query: unknown): Promise<Refusal | typeof MOVED> {
  await ready;
  const { id, name, args, user } = (query ?? {}) as Record<string, unknown>;
  if (typeof id !== "string" || typeof name !== "string" || typeof user !== "string")
    return message("Damage.forbidden");
  const [request, asker] = [{ id, name, args, user }, game.users.get(user)];
  if (!asker?.active || (asker.isGM && !vouched.delete(JSON.stringify(request)))) return message("Damage.forbidden");
  return enqueue(request);
}
