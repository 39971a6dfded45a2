import { cpSync, existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, watch } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build, type Plugin } from "vite";
import { id } from "../system.json";
import { DEV_FOLDER } from "./build/paths.ts";
import { buildSystem } from "./build/system.ts";
import { systemsFolder } from "./data-folder.ts";
import { startSandbox } from "./sandbox/server.ts";

/** Foundry reads these as they are, so a change needs no build. */
const COPIED = ["templates", "lang"];

/** Links the build into Foundry's data folder. Anything else that is there is left alone. */
function link(dataFolder: string): string {
  const [target, source] = [join(systemsFolder(dataFolder), id), resolve(DEV_FOLDER)];
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (found && !(found.isSymbolicLink() && resolve(readlinkSync(target)) === source))
    throw new Error(`${target} is there already, so it was left alone. Move it, and try again.`);
  mkdirSync(dirname(target), { recursive: true });
  // On Windows a junction needs no administrator.
  if (!found) symlinkSync(source, target, "junction");
  return target;
}

function copyChanges(folder: string): void {
  watch(folder, { recursive: true }, (_event, name) => {
    const file = join(folder, name ?? "");
    // An editor's scratch file may be gone again by now.
    if (/\.(?:hbs|json)$/.test(file) && existsSync(file)) cpSync(file, join(DEV_FOLDER, file));
  });
}

async function develop(dataFolder: string | undefined): Promise<void> {
  const linked = dataFolder && link(dataFolder);
  await buildSystem(DEV_FOLDER);
  COPIED.forEach(copyChanges);
  const announce: Plugin = {
    name: "announce",
    writeBundle() {
      console.log(`Built at ${new Date().toLocaleTimeString()}. Reload the page for new code.`);
    },
  };
  await build({ plugins: [announce], build: { outDir: DEV_FOLDER, emptyOutDir: false, watch: {} } });
  if (linked) console.log(`${linked} links to the build. Start Foundry now, with --hotReload.`);
  else console.log(`The sandbox is at ${(await startSandbox({ systemDir: DEV_FOLDER, generation: 14 })).url}`);
}

try {
  await develop(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
