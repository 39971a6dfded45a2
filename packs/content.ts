import { PACKS, stableId, type PackName } from "../src/model/packs.ts";

export interface PackDocument {
  _id: string;
  name: string;
  folder?: string | null;
}

/** What a pack's `index.ts` makes. The build adds each document's key and stamp. */
export interface PackContent {
  documents: PackDocument[];
  folders?: PackDocument[];
}

export function folderId(pack: PackName, path: readonly string[]): string {
  return stableId(pack, "folder", ...path);
}

/** Each folder on these paths, once, in the order of first mention. */
export function foldersOn(pack: PackName, paths: readonly (readonly string[])[]): PackDocument[] {
  const steps = paths.flatMap((path) => path.map((_, depth) => path.slice(0, depth + 1)));
  const distinct = new Map(steps.map((path) => [folderId(pack, path), path]));
  return [...distinct].map(([_id, path], index) => ({
    _id,
    name: path.at(-1) ?? "",
    type: PACKS[pack],
    folder: path.length > 1 ? folderId(pack, path.slice(0, -1)) : null,
    sorting: "a",
    sort: (index + 1) * 100,
  }));
}
