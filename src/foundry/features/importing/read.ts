import type { Pace } from "../../../importing/batch.ts";
import { readInputs, type Input, type Reading } from "../../../readers/index.ts";

/** Less than this is read before a worker could start. Running text is far slower to read than most files. */
const LARGE = { characters: 8000, bytes: 60_000 };
const CHECK_EVERY = 50;

function startWorker(input: Input): { worker?: Worker; reading: Promise<Reading> } {
  try {
    const worker = new Worker(new URL("./read-worker.ts", import.meta.url), { type: "module" });
    const answer = new Promise<Reading>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reading>) => {
        resolve(data);
      };
      worker.onerror = reject;
    });
    worker.postMessage(input);
    return { worker, reading: answer.catch(() => readInputs([input])) };
  } catch {
    // A host that serves systems from another origin allows no worker. Reading then only holds up the window.
    return { reading: Promise.resolve(readInputs([input])) };
  }
}

/** Reads a large input off the window's thread, so that it stays alive and Cancel works. Nothing if it is cancelled. */
export async function readAside(input: Input, pace: Pace): Promise<Reading | undefined> {
  const { content } = input;
  if (content.length < (typeof content === "string" ? LARGE.characters : LARGE.bytes)) return readInputs([input]);
  const { worker, reading } = startWorker(input);
  try {
    while (await pace(0, 1)) {
      const done = await Promise.race([reading, new Promise<undefined>((resolve) => setTimeout(resolve, CHECK_EVERY))]);
      if (done) return done;
    }
    return undefined;
  } finally {
    worker?.terminate();
  }
}
