import { readdirSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { sep } from "node:path";
import type { Problem } from "../readers/reader.ts";
import type { LazyFile } from "../readers/unpack.ts";
import { causeOf, message } from "../shared/message.ts";

function unreadable(file: string, error: unknown): Problem {
  const isMissing = error instanceof Error && "code" in error && error.code === "ENOENT";
  return { file, message: isMissing ? message("File.missing") : message("File.unreadable", { cause: causeOf(error) }) };
}

/** Yields a file, or every file below a folder, without reading them. Paths stay as the user typed them. */
export function* filesAt(
  given: string,
  path = given,
  ancestors: readonly string[] = [],
): Generator<LazyFile | Problem> {
  try {
    const stats = statSync(path);
    const isNamedByUser = ancestors.length === 0;
    if (stats.isFile()) {
      yield { file: path, given, size: stats.size, bytes: () => readFile(path) };
      return;
    }
    if (!stats.isDirectory()) {
      // A pipe is read only if the user named it, since one in a folder could block forever. It can be read only once.
      let piped: Promise<Uint8Array> | undefined;
      if (isNamedByUser) yield { file: path, given, size: 0, bytes: () => (piped ??= readFile(path)) };
      return;
    }
    const real = realpathSync(path);
    if (ancestors.includes(real)) return;
    const prefix = path.endsWith("/") || path.endsWith(sep) ? path : path + sep;
    let found = false;
    for (const name of readdirSync(path).sort()) {
      if (name.startsWith(".") || name === "node_modules") continue;
      for (const file of filesAt(given, prefix + name, [...ancestors, real])) {
        found = true;
        yield file;
      }
    }
    if (!found && isNamedByUser) yield { file: path, message: message("File.emptyFolder") };
  } catch (error) {
    yield unreadable(path, error);
  }
}
