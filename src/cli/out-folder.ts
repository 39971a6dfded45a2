import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The output folder. A file name that is used twice gets a number the second time. */
export class OutFolder {
  /** Maps each file name in use to the last number given to a duplicate of it. */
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
