import { Cursor } from "./bytes.ts";
import { logRecords } from "./log.ts";

/** The files that are current. A file left over from before a compaction could bring back a deleted actor. */
export interface Manifest {
  tables: Set<number>;
  firstLog: number;
}

const TAG = { comparator: 1, log: 2, nextFile: 3, sequence: 4, pointer: 5, removed: 6, added: 7, previousLog: 9 };

/** Replays a manifest's edits. Returns undefined if the manifest is damaged. */
export function readManifest(bytes: Uint8Array): Manifest | undefined {
  const { items, isDamaged } = logRecords(bytes);
  if (isDamaged || items.length === 0) return undefined;
  const manifest: Manifest = { tables: new Set(), firstLog: 0 };
  try {
    for (const record of items) applyEdit(new Cursor(record), manifest);
  } catch {
    return undefined;
  }
  return manifest;
}

/** An edit lists removals first, so a table that moves down a level stays. */
function applyEdit(edit: Cursor, manifest: Manifest): void {
  while (!edit.isDone) {
    const tag = edit.varint();
    if (tag === TAG.comparator) {
      edit.counted();
      continue;
    }
    // For the tags about tables, this is the level.
    const figure = edit.varint();
    if (tag === TAG.log) manifest.firstLog = figure;
    else if (tag === TAG.pointer) edit.counted();
    else if (tag === TAG.removed) manifest.tables.delete(edit.varint());
    else if (tag === TAG.added) {
      manifest.tables.add(edit.varint());
      // Skips the table's size, and its first and last keys.
      edit.varint();
      edit.counted();
      edit.counted();
    } else if (![TAG.nextFile, TAG.sequence, TAG.previousLog].includes(tag)) throw new RangeError("Unknown tag");
  }
}
