import type { Input } from "../../../readers/index.ts";

const FILES = import.meta.glob<string>("../../../samples/*", { query: "?raw", import: "default", eager: true });

/** The party, then its foes. */
export const SAMPLES: readonly Input[] = Object.entries(FILES)
  .sort(([a], [b]) => Number(a.endsWith(".txt")) - Number(b.endsWith(".txt")))
  .map(([path, content]) => ({
    file: path.slice(path.lastIndexOf("/") + 1),
    content,
  }));
