import { messageOf, type Reply, type Request, type ToClient, type Welcome } from "../../shared/protocol.ts";
import { userKey } from "./session.ts";

export type ServerEvent = Exclude<ToClient, Welcome | Reply>;

const socket = new WebSocket(`ws://${location.host}/?user=${userKey}`);
const waiting = new Map<number, (reply: Reply) => void>();
const backlog: ServerEvent[] = [];
let listener = (event: ServerEvent): unknown => backlog.push(event);
let lastId = 0;

let lag = 0;

export function setLag(milliseconds: number): void {
  lag = milliseconds;
}

function send(message: object): void {
  const text = JSON.stringify(message);
  if (lag === 0) socket.send(text);
  else
    setTimeout(() => {
      socket.send(text);
    }, lag);
}

export const welcome = new Promise<Welcome>((resolve, reject) => {
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as ToClient;
    if (message.kind === "welcome") resolve(message);
    else if (message.kind === "reply") waiting.get(message.id)?.(message);
    else listener(message);
  });
  socket.addEventListener("close", () => {
    const error = "The sandbox's server has gone.";
    reject(new Error(error));
    for (const [id, settle] of waiting) settle({ kind: "reply", id, error });
  });
});

/** Starts taking events, beginning with those that came during start-up. */
export function listen(handle: (event: ServerEvent) => void): void {
  listener = handle;
  backlog.splice(0).forEach(handle);
}

export function request(body: Request): Promise<unknown> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) throw new Error("The sandbox's server has gone.");
    waiting.set(id, ({ result, error }) => {
      waiting.delete(id);
      if (error === undefined) resolve(result);
      else reject(new Error(error));
    });
    send({ ...body, id });
  });
}

export async function answer(id: number, work: () => unknown): Promise<void> {
  try {
    send({ kind: "reply", id, result: await work() });
  } catch (error) {
    send({ kind: "reply", id, error: messageOf(error) });
  }
}
