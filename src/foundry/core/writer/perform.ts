import { causeOf, message } from "../../../shared/message.ts";
import { notify } from "../i18n.ts";
import type { Command, Refusal } from "./command.ts";
import { commandNamed, enqueue, MOVED, writerOf, type Request } from "./queue.ts";
import { REQUEST_QUERY, TAB, TAB_QUERY } from "./receive.ts";

/** `foundry/commands.ts` merges its table into this, so the writer has the types without importing the features. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it is filled by declaration merging
export interface Commands {}

type Name = keyof Commands;
type ArgsOf<Named extends Name> = Awaited<ReturnType<Commands[Named]>> extends Command<infer Args> ? Args : never;

const [REQUEST_TIMEOUT, TAB_TIMEOUT] = [60_000, 5000];
const MOST_TRIES = 3;

let firstTab: Promise<boolean> | undefined;
let unanswered = 0;

/** Returns whether this browser tab receives the user's queries. If the query fails, it assumes so. */
export function isFirstTab(): Promise<boolean> {
  return (firstTab ??= game.user.query(TAB_QUERY, {}, { timeout: TAB_TIMEOUT }).then(
    (tab) => tab === TAB,
    () => true,
  ));
}

export function isAwaitingWriter(): boolean {
  return unanswered > 0;
}

async function send(request: Request): Promise<Refusal | typeof MOVED> {
  const command = await commandNamed(request.name);
  const writer = command && (await writerOf(command, request.args));
  if (!writer) return message("Damage.noGM");
  if (writer === game.user && (await isFirstTab())) return enqueue(request);
  // A GM can forbid queries, which must not keep players from their own sheets.
  if (!game.user.can("QUERY_USER") && (await command.mayWrite(game.user, request.args)))
    return enqueue(request, { isWriter: true });
  if (game.user.isGM) await game.settings.set("simgens", "request", JSON.stringify(request));
  return writer.query(REQUEST_QUERY, request, { timeout: REQUEST_TIMEOUT });
}

/** Runs a command in the writer's queue. Returns null on success, or else the reason for refusal. */
export async function request<Named extends Name>(name: Named, args: ArgsOf<Named>): Promise<Refusal> {
  unanswered++;
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const answer = await send({ id: foundry.utils.randomID(), name, args, user: game.user.id });
      if (answer !== MOVED) return answer;
    }
    return message("Damage.notSaved");
  } catch (error) {
    // Don't retry, since the command may have run before the connection was lost.
    return message("Damage.failed", { cause: causeOf(error) });
  } finally {
    unanswered--;
  }
}

/** Like `request`, but shows any refusal to the user. Returns whether the command succeeded. */
export async function perform<Named extends Name>(name: Named, args: ArgsOf<Named>): Promise<boolean> {
  const refusal = await request(name, args);
  if (refusal) notify("warn", refusal);
  return !refusal;
}
