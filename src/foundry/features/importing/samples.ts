import type { Input } from "../../../readers/index.ts";

const FILES = import.meta.glob<string>("../../../../samples/*", { query: "?raw", import: "default", eager: true });

/** The sample files, with the party's first and the foes' text last. */
export const SAMPLES: readonly Input[] = Object.entries(FILES)
  .sort(([a], [b]) => Number(a.endsWith(".txt")) - Number(b.endsWith(".txt")))
  .map(([path, content]) => ({
    file: path.slice(path.lastIndexOf("/") + 1),
    content,
  }));
