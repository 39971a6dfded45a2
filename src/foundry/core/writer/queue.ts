import { message } from "../../../shared/message.ts";
import type { Command, Refusal } from "./command.ts";

export type CommandTable = Record<string, () => Promise<Command<unknown>>>;

export interface Request {
  /** Tells it from the same request made again. */
  id: string;
  name: string;
  args: unknown;
  /** The id of the user who asks. */
  user: string;
}

/** The writer changed while the request waited, so it is to be sent again. */
export const MOVED = "moved";

const queue = new foundry.utils.Semaphore(1);
let commands: CommandTable = {};

export function registerCommands(table: CommandTable): void {
  commands = table;
}

export async function commandNamed(name: string): Promise<Command<unknown> | undefined> {
  return Object.hasOwn(commands, name) ? commands[name]?.() : undefined;
}

/** The active GM; with none, the same one of those who could make the writes, on every client. */
export async function writerOf(command: Command<unknown>, args: unknown): Promise<User.Implementation | null> {
  if (game.users.activeGM) return game.users.activeGM;
  const able = new Set<User.Implementation>();
  for (const user of game.users) if (user.active && (await command.mayWrite(user, args))) able.add(user);
  return game.users.getDesignatedUser((user) => able.has(user));
}

/** Runs work between two commands, as the migration must. */
export async function inWritersQueue<Result>(work: () => Promise<Result>): Promise<Result> {
  return await queue.add(work);
}

/** Rights are checked in turn too, since the command before may have changed them. */
export function enqueue(request: Request, { isWriter = false } = {}): Promise<Refusal | typeof MOVED> {
  return inWritersQueue(async () => {
    const [command, asker] = [await commandNamed(request.name), game.users.get(request.user)];
    const parsed = await command?.args["~standard"].validate(request.args);
    if (!command || !asker || !parsed || parsed.issues) return message("Damage.forbidden");
    if (!isWriter && (await writerOf(command, parsed.value)) !== game.user) return MOVED;
    const isAllowed = await (command.mayAsk?.(asker, parsed.value) ?? command.mayWrite(asker, parsed.value));
    return isAllowed ? command.run(parsed.value, asker) : message("Damage.forbidden");
  });
}
