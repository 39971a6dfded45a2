import { message } from "../../../shared/message.ts";
import type { Command, Refusal } from "./command.ts";

export type CommandTable = Record<string, () => Promise<Command<unknown>>>;

export interface Request {
  /** Distinguishes this request from an identical later one. */
  id: string;
  name: string;
  args: unknown;
  /** The id of the user who asks. */
  user: string;
}

/** The reply when the writer changed while the request waited. The sender should send it again. */
export const MOVED = "moved";

const queue = new foundry.utils.Semaphore(1);
let commands: CommandTable = {};

export function registerCommands(table: CommandTable): void {
  commands = table;
}

export async function commandNamed(name: string): Promise<Command<unknown> | undefined> {
  return Object.hasOwn(commands, name) ? commands[name]?.() : undefined;
}

/** Returns the active GM, or else a connected user who may make the writes. Every client picks the same user. */
export async function writerOf(command: Command<unknown>, args: unknown): Promise<User.Implementation | null> {
  if (game.users.activeGM) return game.users.activeGM;
  const able = new Set<User.Implementation>();
  for (const user of game.users) if (user.active && (await command.mayWrite(user, args))) able.add(user);
  return game.users.getDesignatedUser((user) => able.has(user));
}

/** Runs work in the command queue, so that it (the migration, for example) never overlaps a command. */
export async function inWritersQueue<Result>(work: () => Promise<Result>): Promise<Result> {
  return await queue.add(work);
}

/** Permissions are checked inside the queue, since the previous command may have changed them. */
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
