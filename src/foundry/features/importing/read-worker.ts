import { readInputs, type Input } from "../../../readers/index.ts";

addEventListener("message", ({ data }: MessageEvent<Input>) => {
  postMessage(readInputs([data]));
});
