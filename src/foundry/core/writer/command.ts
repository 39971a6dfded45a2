import * as v from "valibot";
import { message, type Message } from "../../../shared/message.ts";
import { actorAt, itemAt } from "../world.ts";

/** Why nothing was done; null if it was done, now or before. */
export type Refusal = Message | null;

/** A change that reads a figure and writes it back. It runs in the writer's queue, and must not `perform` another. */
export interface Command<Args> {
  /** Any player can send anything, so the arguments are checked. */
  args: v.GenericSchema<unknown, Args>;
  /** Whether Foundry lets this user make the writes. It picks the writer while no GM is connected. */
  mayWrite(user: User.Implementation, args: Args): boolean | Promise<boolean>;
  /** Whether this user may have it done. By default, those who could write it themselves. */
  mayAsk?(user: User.Implementation, args: Args): boolean | Promise<boolean>;
  run(args: Args, asker: User.Implementation): Promise<Refusal>;
}

/** Infers a command's arguments from its schema. */
export function command<Args>(definition: Command<Args>): Command<Args> {
  return definition;
}

export const GONE = message("Refusal.notYours");

export const WHOLE_NUMBER = v.pipe(v.number(), v.safeInteger());
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const isGM = (user: User.Implementation): boolean => user.isGM;

/** Takes the UUIDs of actors and items. One that is gone is nobody's to refuse, and `run` reports it. */
export async function ownsAll(user: User.Implementation, uuids: readonly string[]): Promise<boolean> {
  const documents = await Promise.all(uuids.map(async (uuid) => (await actorAt(uuid)) ?? itemAt(uuid)));
  return documents.every((document) => document?.testUserPermission(user, "OWNER") ?? true);
}

/** A command on one actor, for its owners. */
export function actorCommand<Args extends { actor: string }>(
  args: v.GenericSchema<unknown, Args>,
  run: (actor: Actor.Implementation, args: Args) => Promise<Refusal>,
): Command<Args> {
  return {
    args,
    mayWrite: (user, { actor }) => ownsAll(user, [actor]),
    async run(given) {
      const actor = await actorAt(given.actor);
      return actor ? run(actor, given) : GONE;
    },
  };
}

/** Foundry resolves with nothing when it turns a write down. */
export async function saved(write: Promise<unknown>): Promise<Refusal> {
  return (await write) ? null : message("Damage.notSaved");
}
