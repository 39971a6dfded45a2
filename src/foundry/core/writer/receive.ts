import { message } from "../../../shared/message.ts";
import type { Refusal } from "./command.ts";
import { enqueue, type MOVED } from "./queue.ts";

export const REQUEST_QUERY = "simgens.request";
export const TAB_QUERY = "simgens.tab";

/** Identifies this browser tab. A GM may have the world open in two, and Foundry calls both the active GM. */
export const TAB = foundry.utils.randomID();

/** Requests known to come from a GM, because they were written to a world setting, which players can't write. */
const vouched = new Set<unknown>();

export function onVouched(text: unknown): void {
  if (game.user.isActiveGM) vouched.add(text);
}

const ready = new Promise<void>((resolve) =>
  Hooks.once("ready", () => {
    resolve();
  }),
);

/** Foundry doesn't say who sent a query. A player's id is taken on trust, but a GM's request must be in `vouched`. */
export async function answerRequest(query: unknown): Promise<Refusal | typeof MOVED> {
  await ready;
  const { id, name, args, user } = (query ?? {}) as Record<string, unknown>;
  if (typeof id !== "string" || typeof name !== "string" || typeof user !== "string")
    return message("Damage.forbidden");
  const [request, asker] = [{ id, name, args, user }, game.users.get(user)];
  if (!asker?.active || (asker.isGM && !vouched.delete(JSON.stringify(request)))) return message("Damage.forbidden");
  return enqueue(request);
}
