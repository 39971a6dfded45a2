import { keysOf } from "../shared/lists.ts";
import { memoize } from "../shared/memoize.ts";
import { capitalized } from "../shared/message.ts";

/** The words of a name in lower case, without accents, punctuation or a magic plus. */
export const words = memoize((name): readonly string[] => {
  const plain = name
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[+-]\s?\d+/g, " ");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
});

const MOST_WORDS = 4;

/**
 * Makes a function that finds which listed thing a name means. Spaces and plurals don't matter, so "Longbows" is a
 * long bow, and the longest match wins, so a "silver short sword" is not a plain sword.
 */
export function nameMatcher<Key extends string>(
  names: Record<Key, readonly string[]>,
): (name: string) => Key | undefined {
  const keys = new Map(keysOf(names).flatMap((key) => names[key].map((name) => [words(name).join(""), key] as const)));

  function longestMatch(parts: readonly string[]): Key | undefined {
    let best: { key: Key; length: number } | undefined;
    for (let start = 0; start < parts.length; start++) {
      for (let end = start + 1; end <= Math.min(parts.length, start + MOST_WORDS); end++) {
        const run = parts.slice(start, end).join("");
        const key = keys.get(run) ?? keys.get(run.replace(/s$/, "")) ?? keys.get(run.replace(/es$/, ""));
        if (key && run.length > (best?.length ?? 0)) best = { key, length: run.length };
      }
    }
    return best?.key;
  }

  return memoize((name) => {
    const parts = words(name);
    // A "mace of the dagger god" is a mace, but a "flask of oil" is oil.
    const title = parts.indexOf("of");
    return (title > 0 ? longestMatch(parts.slice(0, title)) : undefined) ?? longestMatch(parts);
  });
}

/** The member part of a skill's key, made from its name: "Tail Spike" gives `tailSpike`. */
export function memberKey(name: string): string {
  return words(name)
    .map((word, index) => (index === 0 ? word : capitalized(word)))
    .join("");
}

const LONGEST_FILE_NAME = 50;

/** A name as any file system takes it: "sister-maelis". */
export function fileStem(name: string): string {
  return Array.from(words(name).join("-")).slice(0, LONGEST_FILE_NAME).join("") || "unnamed";
}
