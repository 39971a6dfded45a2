import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { asData, asList, asText, getProperty, isId, type Data } from "../shared/objects.ts";
import {
  COLLECTIONS,
  CORE_VERSIONS,
  DEFAULT_LEVEL,
  type Generation,
  type Manifest,
  type Pack,
  type PackFolder,
} from "../shared/protocol.ts";
import { addLevel } from "./levels.ts";

// fvtt-types 13, common/packages: base-package and base-system. foundryvtt#10989: other keys draw a warning.
const MANIFEST_KEYS = `id title description authors url license readme bugs changelog flags media version compatibility
  scripts esmodules styles languages packs packFolders relationships socket manifest download protected exclusive
  persistentStorage documentTypes background initiative grid primaryTokenAttribute secondaryTokenAttribute`.split(
  /\s+/,
);

export const stylesOf = (manifest: Manifest): { src: string; layer?: string }[] =>
  (manifest.styles ?? []).map((style) => (typeof style === "string" ? { src: style } : style));

const packsIn = (folders: PackFolder[] = []): string[] =>
  folders.flatMap(({ packs = [], folders: inner }) => [...packs, ...packsIn(inner)]);

function manifestFaults(manifest: Manifest, folder: string, generation: Generation): string[] {
  const files = [
    ...(manifest.esmodules ?? []),
    ...stylesOf(manifest).map(({ src }) => src),
    ...[...(manifest.languages ?? []), ...(manifest.packs ?? [])].map(({ path }) => path),
  ];
  const limit = (name: string): number => parseInt(String(getProperty(manifest, `compatibility.${name}`)));
  return [
    ...["id", "title", "version"].filter((key) => !getProperty(manifest, key)).map((key) => `"${key}" is missing`),
    ...Object.keys(manifest)
      .filter((key) => !MANIFEST_KEYS.includes(key))
      .map((key) => `"${key}" is not a manifest key`),
    ...files.filter((file) => !existsSync(join(folder, file))).map((file) => `${file} does not exist`),
    // fvtt-types 13, base-package: packs of actors and items must name their system. client/documents/adventure: so
    // must an adventure, or it loses its actors and items.
    ...(manifest.packs ?? [])
      .filter((pack) => ["Actor", "Item", "Adventure"].includes(pack.type) && pack.system !== manifest.id)
      .map((pack) => `the pack "${pack.name}" does not name this system`),
    ...packsIn(manifest.packFolders)
      .filter((name) => !manifest.packs?.some((pack) => pack.name === name))
      .map((name) => `a pack folder holds "${name}", which is not a pack`),
    ...(limit("minimum") > generation || limit("maximum") < generation ? [`it rules out v${generation}`] : []),
  ];
}

export async function readManifest(folder: string, generation: Generation): Promise<Manifest> {
  const path = join(folder, "system.json");
  if (!existsSync(path)) throw new Error(`There is no system.json in ${folder}. Is the system built?`);
  const manifest = JSON.parse(await readFile(path, "utf8")) as Manifest;
  const faults = manifestFaults(manifest, folder, generation);
  if (faults.length > 0) throw new Error(`${path} cannot be loaded: ${faults.join("; ")}.`);
  return manifest;
}

function checkEntry(entry: Data, generation: Generation): void {
  const name = asText(entry._key ?? entry.name);
  delete entry._key;
  if (!isId(entry._id)) throw new Error(`The pack entry ${name} has a malformed id.`);
  // xdy/xdy-pf2e-workbench#1628: v13's server finds a macro with no author invalid.
  if (generation === 13 && name.startsWith("!macros!") && !isId(entry.author))
    throw new Error(`The pack entry ${name} has no author.`);
  // foundryvtt/dnd5e#5731: data stamped by a newer core fails to migrate.
  const running = CORE_VERSIONS[generation];
  if (asText(getProperty(entry, "_stats.coreVersion")).localeCompare(running, "en", { numeric: true }) > 0) {
    throw new Error(`The pack entry ${name} is stamped with a core version newer than ${running}.`);
  }
  for (const child of Object.values(COLLECTIONS).flatMap((key) => asList(entry[key])))
    checkEntry(asData(child), generation);
}

type Contents = Record<"documents" | "folders", Data[]>;

/** Each pack's entries as JSON, by its path and when it was built. Tests open hundreds of worlds on one build. */
const unpacked = new Map<string, string>();

async function readPack(path: string, generation: Generation): Promise<Contents> {
  const key = `${path} ${(await stat(path)).mtimeMs}`;
  const json = unpacked.get(key) ?? JSON.stringify(await unpack(path));
  unpacked.set(key, json);
  const contents = JSON.parse(json) as Contents;
  for (const entry of [...contents.documents, ...contents.folders]) checkEntry(entry, generation);
  return contents;
}

async function unpack(path: string): Promise<Contents> {
  // Opening a LevelDB rewrites its files, so open a copy.
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const documents: Data[] = [];
  const folders: Data[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry) {
        (asText(entry._key).startsWith("!folders!") ? folders : documents).push(entry);
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return { documents, folders };
}

export async function readPacks(folder: string, manifest: Manifest, generation: Generation): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const { name, label, type, path, ownership } of manifest.packs ?? []) {
    const { documents, folders } = await readPack(join(folder, path), generation);
    // foundryvtt/pf2e#14600: the server migrates older packs at launch. Assumed: the scenes inside an adventure too.
    const scenes = type === "Scene" ? documents : documents.flatMap(({ scenes }) => asList(scenes).map(asData));
    if (generation >= 14) for (const scene of scenes) addLevel(scene, DEFAULT_LEVEL);
    packs.push({
      id: `${manifest.id}.${name}`,
      packageType: "system",
      name,
      label,
      type,
      ownership,
      documents,
      folders,
    });
  }
  return packs;
}
