import { CORE_SCHEMA, legacyMapTag, loadAll, mergeTag, seqTag, strTag, YAMLException } from "js-yaml";
import { LIMITS } from "../../shared/limits.ts";
import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { locator } from "../lines.ts";
import { assertWithin, MOST_PROBLEMS, mostUnpacked, pastLimit, Refusal } from "../refusal.ts";
import type { Documents } from "./documents.ts";

const FIRST_KEY = /^(?:- +[\w ]{1,40}|[a-z_][\w-]{0,40}):(?: |$)/;
const NESTED_KEY = /^ +(?:- +)?[a-z_][\w-]{0,40}:(?: |$)/m;
const DOCUMENT_START = /^(?=---(?:\s|$))/m;
/** A program's own tags, such as `!ruby/object`, are read as the plain values that they mark. */
const OTHER_TAGS = [strTag, seqTag, legacyMapTag].map((tag) => ({ ...tag, tagName: "", matchByTagPrefix: true }));
/** `json` lets a repeated key replace the earlier one. */
const OPTIONS = {
  schema: CORE_SCHEMA.withTags(mergeTag, legacyMapTag, ...OTHER_TAGS),
  json: true,
  maxDepth: LIMITS.nesting,
};

/** A typed stat block is often valid YAML too, so only text with nested lower-case keys counts as YAML. */
export function looksLikeYaml(text: string): boolean {
  const head = text.slice(0, 4000);
  const first = head.split(/\r\n?|\n/).find((line) => !/^(?:\s*$|#|---|%YAML)/.test(line));
  return FIRST_KEY.test(first ?? "") && NESTED_KEY.test(head);
}

/** Reads every document of a YAML stream. A broken one is reported, and the rest are kept. */
export function openYaml(source: string): Documents {
  assertWithin("textCharacters", source.length);
  // An unbreakable space after a key raises no error, but makes the whole line one word, so it is replaced first.
  const text = source.replace(/\r\n?/g, "\n").replaceAll(":\u00a0", ": ");
  const found = parse(text);
  if (found.faults.length === 0) return found;
  // Editors and web pages put tabs and unbreakable spaces where YAML allows only spaces.
  const spaced = text.replaceAll("\u00a0", " ").replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  const mended = spaced === text ? found : parse(spaced);
  return mended.faults.length === 0 ? mended : found;
}

function parse(text: string): Documents {
  const locate = locator(text);
  const found: Documents = { documents: [], faults: [] };
  let bytesLeft = Math.min(mostUnpacked(text.length), 2 * LIMITS.textCharacters);
  const countBytes = (key: string, value: unknown): unknown => {
    bytesLeft -= 1 + key.length + (typeof value === "string" ? value.length : 0);
    if (bytesLeft < 0) throw new Refusal(pastLimit("growth"));
    return value;
  };
  // js-yaml stops at the first error, so it is given one document at a time.
  const sources = text.replace(/^%(?=YAML )/gm, "#").split(DOCUMENT_START);
  assertWithin("actors", sources.length);
  let start = 0;
  for (const source of sources) {
    try {
      const values = loadAll(source, { ...OPTIONS, maxTotalMergeKeys: Math.min(bytesLeft, 10 * source.length) });
      // The round trip through JSON writes out each alias, and throws on one that contains itself.
      for (const value of JSON.parse(JSON.stringify(values, countBytes)) as unknown[])
        if (value !== null) found.documents.push(value);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const { reason = "", mark } = error instanceof YAMLException ? error : {};
      if (reason.includes("maxDepth")) throw new Refusal(pastLimit("nesting"));
      if (reason.includes("maxTotalMergeKeys")) throw new Refusal(pastLimit("growth"));
      const offset = start + (mark?.position ?? 0);
      const { line, column } = locate(offset);
      const [words = ""] = text.slice(offset - column + 1, offset + 80).split("\n");
      if (found.faults.length < MOST_PROBLEMS)
        found.faults.push(message("Problem.YamlMalformed", { line, text: quote(words) }));
    }
    start += source.length;
  }
  return found;
}
