import { cp, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Seat } from "../../tools/sandbox/driver.ts";
import { TINY_PACKS } from "./tiny-packs.ts";

/** Builds the fixture in a temporary folder, which the caller removes. */
export async function buildTinySystem(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "tiny-system-"));
  await cp(fileURLToPath(new URL("fixture", import.meta.url)), folder, { recursive: true });
  for (const [name, entries] of Object.entries(TINY_PACKS)) {
    const source = join(folder, "source", name);
    await mkdir(source, { recursive: true });
    for (const [index, entry] of entries.entries())
      await writeFile(join(source, `${index}.json`), JSON.stringify(entry));
    await compilePack(source, join(folder, "packs", name));
  }
  return folder;
}

/** Runs a script in a tab as a macro would, with `hero(name, data)` to make an actor and `fails(work)` to catch. */
export function run(seat: Seat, script: string): Promise<unknown> {
  return seat.page.evaluate(`(async () => {
    const hero = (name, data) => Actor.create({ name, type: "hero", ...data });
    const fails = async (work) => { try { await work(); return "no error"; } catch (error) { return error.message; } };
    ${script}
  })()`);
}
