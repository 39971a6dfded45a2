import { storedSystem, updateByPath } from "../core/compat.ts";

/** Clears the list of repairs. The repaired values exist only in memory, so they are saved too. */
export async function acceptRepairs(document: Actor.Implementation | Item.Implementation): Promise<void> {
  if (document.repairs.length === 0) return;
  const source = storedSystem(document);
  const mended = document.repairs
    .map(({ path }) => path.split(".")[0] ?? path)
    .map((key) => [key, source[key]] as const);
  await updateByPath(document, { system: { ...Object.fromEntries(mended), repairs: [] } }, { diff: false });
}
