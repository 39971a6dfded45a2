/** A file that is read only if it could hold actors. */
export interface LazyFile {
  /** The path, with its folders. */
  file: string;
  size: number;
  bytes(): Promise<Uint8Array>;
  /** The file or folder that the user gave. It defaults to the first segment of the path. */
  given?: string;
}

/** Returns the folder with its trailing slash, or "" if there is none. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function nameOf(path: string): string {
  return path.slice(folderOf(path).length);
}

export function givenAs({ file, given }: LazyFile): string {
  return given ?? file.split("/")[0] ?? file;
}
