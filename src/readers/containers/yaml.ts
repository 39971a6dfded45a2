import { Composer, Lexer, Parser, type CST } from "yaml";
import { message } from "../../rules/message.ts";
import { locator } from "../lines.ts";
import { quote } from "../present.ts";
import { holdTo } from "../refusal.ts";
import type { Documents } from "./documents.ts";

const FIRST_KEY = /^(?:- +[\w ]{1,40}|[a-z_][\w-]{0,40}):(?: |$)/;
const NESTED_KEY = /^ +(?:- +)?[a-z_][\w-]{0,40}:(?: |$)/m;

/** A typed stat block is often valid YAML as well, so only nested lower-case keys count as a sign. */
export function looksLikeYaml(text: string): boolean {
  const head = text.slice(0, 4000);
  const first = head.split(/\r\n?|\n/).find((line) => !/^(?:\s*$|#|---|%YAML)/.test(line));
  return FIRST_KEY.test(first ?? "") && NESTED_KEY.test(head);
}

/** Every document of a YAML stream. A broken one is reported, and the rest are kept. */
export function openYaml(source: string): Documents {
  holdTo("textCharacters", source.length);
  const text = source.replace(/\r\n?/g, "\n");
  const found = parse(text);
  if (found.faults.length === 0) return found;
  // Editors and web pages put tabs and unbreakable spaces where YAML allows only spaces.
  const mended = parse(text.replaceAll("\u00a0", " ").replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length)));
  return mended.faults.length === 0 ? mended : found;
}

/** The library's own steps, so that the depth is known before its composer recurses. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The document and the value at hand are on the stack too.
    holdTo("nesting", parser.stack.length - 2);
  }
  yield* parser.end();
}

function parse(text: string): Documents {
  const locate = locator(text);
  const found: Documents = { documents: [], faults: [] };
  const blame = (offset: number): void => {
    const { line, column } = locate(offset);
    const [words = ""] = text.slice(offset - column + 1, offset + 80).split("\n");
    if (found.faults.length < 20) found.faults.push(message("Problem.YamlMalformed", { line, text: quote(words) }));
  };
  const options = { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: "error" } as const;
  for (const document of new Composer(options).compose(tokensOf(text))) {
    const [error] = document.errors;
    if (error) {
      blame(error.pos[0]);
      continue;
    }
    try {
      // The round trip refuses an alias that holds itself, which no reader could walk.
      const value: unknown = JSON.parse(JSON.stringify(document.toJS()));
      if (value !== null) found.documents.push(value);
    } catch {
      blame(document.range[0]);
    }
  }
  return found;
}
