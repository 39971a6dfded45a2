import type { WebSocket } from "ws";
import { messageOf } from "../shared/protocol.ts";
import type { Generation, Reply, Request, ToClient, ToServer, UserData } from "../shared/protocol.ts";
import type { Store } from "./store.ts";

const send = (socket: WebSocket, message: ToClient): void => {
  socket.send(JSON.stringify(message));
};

/** Joins the open tabs to one store, and to each other. */
export class Hub {
  readonly #tabs = new Map<WebSocket, UserData>();
  readonly #queries = new Map<number, { tab: WebSocket; settle: (reply: Partial<Reply>) => void }>();
  #lastQuery = 0;

  constructor(
    readonly store: Store,
    readonly generation: Generation,
  ) {}

  join(tab: WebSocket, user: UserData): void {
    const { manifest, world } = this.store;
    this.#tabs.set(tab, user);
    send(tab, { kind: "welcome", generation: this.generation, manifest, world, online: this.#online });
    this.#broadcast({ kind: "online", online: this.#online });
    tab.on("message", (bytes: Buffer) => {
      this.#receive(tab, user, bytes).catch(() => {
        tab.close(1003, "Not a sandbox message.");
      });
    });
    tab.on("error", () => {
      tab.terminate();
    });
    tab.on("close", () => {
      this.#tabs.delete(tab);
      for (const query of this.#queries.values()) {
        if (query.tab === tab) query.settle({ error: `User ${user.name} has disconnected.` });
      }
      this.#broadcast({ kind: "online", online: this.#online });
    });
  }

  get #online(): string[] {
    return [...this.#tabs.values()].map(({ id }) => id);
  }

  #broadcast(message: ToClient): void {
    for (const tab of this.#tabs.keys()) send(tab, message);
  }

  async #receive(tab: WebSocket, user: UserData, bytes: Buffer): Promise<void> {
    const message = JSON.parse(bytes.toString()) as ToServer;
    if (message.kind === "reply") {
      this.#queries.get(message.id)?.settle(message);
      return;
    }
    try {
      send(tab, { kind: "reply", id: message.id, result: await this.#answer(message, user) });
    } catch (error) {
      send(tab, { kind: "reply", id: message.id, error: messageOf(error) });
    }
  }

  #answer(request: Request, user: UserData): Promise<unknown> | undefined {
    if (request.kind === "query") return this.#query(request);
    if (request.kind === "write") {
      const { operation } = request;
      this.#broadcast({ kind: "written", operation, roots: this.store.write(operation, user), userId: user.id });
    } else if (request.kind === "user") {
      const { userId, changes } = request;
      this.store.writeUser(userId, changes, user);
      this.#broadcast({ kind: "user", userId, changes, byId: user.id });
    } else {
      // fvtt-types 13, common/constants: SETTINGS_MODIFY is not a player's.
      if (!user.isGM) throw new Error(`User ${user.name} lacks permission to update the setting ${request.key}.`);
      this.store.world.settings[request.key] = request.value;
      this.#broadcast({ kind: "setting", key: request.key, value: request.value });
    }
    return undefined;
  }

  // foundryvtt#13418: the handler is not told who asked. Assumed: a timeout rejects but does not stop the handler.
  // Assumed: a user can query itself, and of its tabs the first answers.
  #query({ userId, name, data, timeout }: Extract<Request, { kind: "query" }>): Promise<unknown> {
    const tab = [...this.#tabs].find(([, user]) => user.id === userId)?.[0];
    if (!tab) throw new Error(`User [${userId}] is not active.`);
    const id = ++this.#lastQuery;
    return new Promise((resolve, reject) => {
      const settle = ({ result, error }: Partial<Reply>): void => {
        clearTimeout(timer);
        this.#queries.delete(id);
        if (error === undefined) resolve(result);
        else reject(new Error(error));
      };
      const timer = timeout ? setTimeout(settle, timeout, { error: `The query ${name} timed out.` }) : undefined;
      this.#queries.set(id, { tab, settle });
      send(tab, { kind: "query", id, name, data, timeout });
    });
  }
}
