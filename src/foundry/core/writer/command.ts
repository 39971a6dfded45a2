import * as v from "valibot";
import { message, type Message } from "../../../shared/message.ts";
import { updateByPath } from "../compat.ts";
import { actorAt, itemAt } from "../world.ts";

/** The reason that a command was refused, or null if it succeeded or had already been done. */
export type Refusal = Message | null;

/** A read-modify-write change. It runs in the queue of one client, the writer, and must not `perform` another. */
export interface Command<Args> {
  /** Any player can send anything, so the arguments are checked. */
  args: v.GenericSchema<unknown, Args>;
  /** Whether Foundry lets this user make the writes. With no GM connected, this decides who the writer is. */
  mayWrite(user: User.Implementation, args: Args): boolean | Promise<boolean>;
  /** Whether this user may request the command. Defaults to `mayWrite`. */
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

/** Returns whether the user owns these actors and items. A deleted one passes, so that `run` can report it. */
export async function ownsAll(user: User.Implementation, uuids: readonly string[]): Promise<boolean> {
  const documents = await Promise.all(uuids.map(async (uuid) => (await actorAt(uuid)) ?? itemAt(uuid)));
  return documents.every((document) => document?.testUserPermission(user, "OWNER") ?? true);
}

/** Defines a command on one actor, which only that actor's owners may request. */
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

/** Turns a write's result into a `Refusal`. Foundry resolves with undefined when it rejects a write. */
export async function saved(write: Promise<unknown>): Promise<Refusal> {
  return (await write) ? null : message("Damage.notSaved");
}

/** Writes one value. Foundry also resolves with nothing when a write changes nothing, so that case is skipped. */
export async function write(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  value: unknown,
): Promise<Refusal> {
  const isSame = JSON.stringify(foundry.utils.getProperty(document._source, path)) === JSON.stringify(value);
  return isSame ? null : saved(updateByPath(document, { [path]: value }));
}
