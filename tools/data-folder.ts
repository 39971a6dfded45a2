import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";

/** Takes Foundry's user data folder, the `Data` in it, or the `systems` in that. */
export function systemsFolder(given: string): string {
  // npm runs a script in the project's folder, and notes where the user stood.
  const folder = resolve(process.env.INIT_CWD ?? ".", given);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data" || existsSync(join(folder, "systems"))) return join(folder, "systems");
  if (basename(folder) === "systems") return folder;
  throw new Error(
    `${folder} has no Data folder. Foundry shows the right one as "User Data Path" in its configuration.`,
  );
}
