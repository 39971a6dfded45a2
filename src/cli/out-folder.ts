import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Where the command writes. Two things of one name get a file each. */
export class OutFolder {
  readonly #taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly replace: boolean,
  ) {}

  /** Returns the path. Throws if the file is there already and may not be replaced. */
  write(stem: string, extension: string, content: string): string {
    let name = `${stem}.${extension}`;
    for (let copy = 2; this.#taken.has(name); copy++) name = `${stem}-${copy}.${extension}`;
    this.#taken.add(name);
    const path = join(this.folder, name);
    mkdirSync(this.folder, { recursive: true });
    try {
      writeFileSync(path, content, { flag: this.replace ? "w" : "wx" });
    } catch (error) {
      const exists = error instanceof Error && "code" in error && error.code === "EEXIST";
      throw exists ? new Error(`${path} is there already. --force replaces it.`, { cause: error }) : error;
    }
    return path;
  }
}
