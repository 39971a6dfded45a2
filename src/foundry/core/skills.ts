import { deleteKey } from "./compat.ts";

/** Returns an update that removes a skill. A token can't unset an inherited key, so its skill is set to 0. */
export function skillRemoval(actor: Actor.Implementation, stored: string): Record<string, unknown> {
  if (actor.isToken) return { [`system.skills.${stored}`]: { base: 0, bought: 0, override: null } };
  return deleteKey("system.skills", stored);
}
