import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Where the command writes. Two things of one name get a file each. */
export class OutFolder {
  /** Each name that is taken, with the last number that a copy of it got. */
  readonly #taken = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly replace: boolean,
  ) {}

  /** Returns the path. Throws if the file is there already and may not be replaced. */
  write(stem: string, extension: string, content: string): string {
    const plain = `${stem}.${extension}`;
    let [name, copy] = [plain, this.#taken.get(plain) ?? 1];
    while (this.#taken.has(name)) name = `${stem}-${++copy}.${extension}`;
    this.#taken.set(name, 1).set(plain, copy);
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
