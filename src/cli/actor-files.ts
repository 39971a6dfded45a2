import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../package.json";
import { compatibility, id } from "../../system.json";
import { words } from "../classic/names.ts";
import type { ActorSource } from "../convert/simgens/stored.ts";

const LONGEST_FILE_NAME = 50;

/** Foundry migrates a document from the core version that it names, and fails on one newer than itself. */
const STATS = { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };

/** Writes each actor to a file of its own, in the shape of Foundry's Export Data. */
export class ActorFiles {
  readonly #taken = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly replace: boolean,
  ) {}

  /** Returns the path. Throws if the file is there already and may not be replaced. */
  write(actor: ActorSource): string {
    const path = join(this.folder, this.#freeName(actor.name));
    const items = actor.items.map((item) => ({ ...item, effects: [], _stats: { ...item._stats, ...STATS } }));
    const exported = { ...actor, items, effects: [], flags: {}, _stats: STATS };
    mkdirSync(this.folder, { recursive: true });
    try {
      writeFileSync(path, `${JSON.stringify(exported, null, 2)}\n`, { flag: this.replace ? "w" : "wx" });
    } catch (error) {
      const exists = error instanceof Error && "code" in error && error.code === "EEXIST";
      throw exists ? new Error(`${path} is there already. --force replaces it.`, { cause: error }) : error;
    }
    return path;
  }

  #freeName(actorName: string): string {
    const slug = Array.from(words(actorName).join("-")).slice(0, LONGEST_FILE_NAME).join("");
    const stem = `fvtt-Actor-${slug || "unnamed"}`;
    let name = `${stem}.json`;
    for (let copy = 2; this.#taken.has(name); copy++) name = `${stem}-${copy}.json`;
    this.#taken.add(name);
    return name;
  }
}
