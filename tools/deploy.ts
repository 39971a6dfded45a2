import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { id } from "../system.json";
import { SYSTEM_FOLDER } from "./build/paths.ts";
import { systemsFolder } from "./data-folder.ts";

function checkReplaceable(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return;
  const manifest = join(target, "system.json");
  const isOurs = existsSync(manifest) && (JSON.parse(readFileSync(manifest, "utf8")) as { id?: string }).id === id;
  if (found.isSymbolicLink() || !isOurs || existsSync(join(target, "package.json"))) {
    throw new Error(`${target} is not an installed copy of this system, so it was left alone. Move it, and try again.`);
  }
}

function deploy(given: string | undefined): string {
  if (!given) throw new Error("Usage: npm run deploy -- <Foundry data folder>");
  const target = join(systemsFolder(given), id);
  checkReplaceable(target);
  // A copy that fails half-way must not cost the user the working system.
  const staged = `${target}.incoming`;
  mkdirSync(dirname(target), { recursive: true });
  rmSync(staged, { recursive: true, force: true });
  cpSync(SYSTEM_FOLDER, staged, { recursive: true });
  rmSync(target, { recursive: true, force: true });
  renameSync(staged, target);
  return target;
}

try {
  console.log(`The system is in ${deploy(process.argv[2])}. Restart Foundry to load it.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
