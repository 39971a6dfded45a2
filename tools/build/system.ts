import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig } from "vite";
import { drawAdventure } from "../../packs/adventure/pictures.ts";
import { drawIcons } from "./icons.ts";
import { manifest, type Release } from "./manifest.ts";
import { compilePacks } from "./packs.ts";

const COPIES = {
  templates: "templates",
  lang: "lang",
  LICENSE: "LICENSE",
  NOTICE: "NOTICE",
  "node_modules/@fontsource/alegreya-sans/LICENSE": "licenses/alegreya-sans.txt",
  "node_modules/@fontsource-variable/alegreya/LICENSE": "licenses/alegreya.txt",
  // Vite's list of licences leaves out what only a worker imports.
  "node_modules/pdfjs-dist/LICENSE": "licenses/pdfjs.txt",
};

interface Options {
  release?: Release;
  /** Lets a test swap a module of the bundle. */
  plugins?: InlineConfig["plugins"];
}

/** Makes the folder that Foundry loads. */
export async function buildSystem(folder: string, { release, plugins }: Options = {}): Promise<void> {
  await build({ plugins, build: { outDir: folder, emptyOutDir: true } });
  for (const [from, to] of Object.entries(COPIES)) cpSync(from, join(folder, to), { recursive: true });
  writeFileSync(join(folder, "system.json"), `${JSON.stringify(manifest(release), null, 2)}\n`);
  drawIcons(join(folder, "icons"));
  drawAdventure(folder);
  await compilePacks(folder);
}
