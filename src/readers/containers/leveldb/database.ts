import { message, type Message } from "../../../shared/message.ts";
import { utf8 } from "../decode.ts";
import { nameOf, type LazyFile } from "../lazy-file.ts";
import type { KeyValue } from "./bytes.ts";
import { logEntries } from "./log.ts";
import { readManifest, type Manifest } from "./manifest.ts";
import { tableEntries } from "./table.ts";

export const DATABASE_FILE = /^(?:\d{6,}\.(?:ldb|sst|log|dbtmp)|CURRENT|LOCK|LOG|LOG\.old|MANIFEST-\d+)$/;
const DATA_FILE = /^\d+\.(?:ldb|sst|log)$/;
const IN_WORLD = /(?:^|[\\/])data[\\/]actors[\\/][^\\/]+$/;

export interface Database {
  values: Map<string, Uint8Array>;
  faults: Message[];
}

/** Reads the latest value of each wanted key. A LevelDB library won't do: it needs a disk, and rewrites its files. */
export async function readDatabase(files: readonly LazyFile[], wanted: RegExp): Promise<Database> {
  const byName = new Map(files.map((file) => [nameOf(file.file), file]));
  const manifest = await manifestOf(byName);
  const faults = manifest ? [] : [message("Problem.DatabaseUnlisted")];
  const missing = new Set(manifest?.tables);
  const latest = new Map<string, KeyValue>();
  for (const [name, file] of byName) {
    if (!DATA_FILE.test(name)) continue;
    const [number, isLog] = [parseInt(name), name.endsWith(".log")];
    if (manifest && !(isLog ? number >= manifest.firstLog : missing.delete(number))) continue;
    const { items, isDamaged } = (isLog ? logEntries : tableEntries)(await file.bytes());
    if (isDamaged) faults.push(message("Problem.DatabaseDamaged", { name }));
    for (const entry of items) {
      const key = utf8(entry.key);
      if (wanted.test(key) && entry.sequence > (latest.get(key)?.sequence ?? -1)) latest.set(key, entry);
    }
  }
  const lost = [...missing].map((number) => numbered(number, "ldb"));
  const hasLog = [...byName.keys()].some(
    (name) => name.endsWith(".log") && parseInt(name) >= (manifest?.firstLog ?? 0),
  );
  // A missing log is normal in a published pack, where it was empty. In a world it may hold the latest edits.
  if (manifest && !hasLog && (manifest.tables.size === 0 || files.some(({ file }) => IN_WORLD.test(file)))) {
    lost.push(numbered(manifest.firstLog, "log"));
  }
  if (lost.length > 0) faults.push(message("Problem.DatabaseIncomplete", { names: lost.slice(0, 5) }));
  const values = new Map<string, Uint8Array>();
  for (const [key, { value }] of latest) if (value) values.set(key, value);
  return { values, faults };
}

function numbered(number: number, ending: string): string {
  return `${String(number).padStart(6, "0")}.${ending}`;
}

async function manifestOf(byName: ReadonlyMap<string, LazyFile>): Promise<Manifest | undefined> {
  const current = await byName.get("CURRENT")?.bytes();
  const bytes = current && (await byName.get(utf8(current).trim())?.bytes());
  return bytes && readManifest(bytes);
}
