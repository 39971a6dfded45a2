import { deleteKey } from "./compat.ts";

/** A token can't unset what it has from its actor, so there the skill is only brought to 0. */
export function skillRemoval(actor: Actor.Implementation, stored: string): Record<string, unknown> {
  if (actor.isToken) return { [`system.skills.${stored}`]: { base: 0, bought: 0, override: null } };
  return deleteKey("system.skills", stored);
}
