import { readFileSync } from "node:fs";
import * as v from "valibot";
import { boolCoreTag, FAILSAFE_SCHEMA, loadAll, nullCoreTag } from "js-yaml";
import type { Answers } from "../hackmaster/interview.ts";
import { readTableFile } from "../hackmaster/tables/csv.ts";
import type { OwnTables } from "../hackmaster/tables/index.ts";
import { decode } from "../readers/containers/decode.ts";
import { causeOf } from "../shared/message.ts";
import { translate } from "./english.ts";
import { filesAt } from "./inputs.ts";

// A wrong table or answer would make every worksheet wrong, so these throw, with the file and the cause.

const Scalar = v.pipe(
  v.union([v.string(), v.boolean(), v.null()]),
  v.transform((value) => (typeof value === "boolean" ? (value ? "yes" : "no") : (value ?? ""))),
);
/** YAML parses an unquoted line such as "Swimming: 2" as a mapping, so this turns it back into text. */
const Priced = v.pipe(
  v.record(v.string(), Scalar),
  v.transform((costs) =>
    Object.entries(costs)
      .map(([name, cost]) => (cost ? `${name}: ${cost}` : name))
      .join("\n"),
  ),
);
const Lines = v.pipe(
  v.array(v.union([Scalar, Priced])),
  v.transform((lines) => lines.join("\n")),
);
const AnswerSet = v.record(
  v.string(),
  v.union([Scalar, Lines, Priced], "An answer must be a figure, a text or a list of lines."),
  "It must give each answer after its question's id.",
);
const WORKSHEET_FIELDS = ["before", "after", "rolls", "toDo"] as const;
const AnswersFile = v.pipe(
  v.strictObject(
    {
      ...v.entriesFromList(WORKSHEET_FIELDS, v.optional(v.unknown())),
      name: v.optional(v.string()),
      answers: v.optional(AnswerSet),
      characters: v.optional(v.record(v.string(), AnswerSet)),
    },
    'Every answer must stand under "answers", or under a name in "characters".',
  ),
  v.check(({ answers, characters }) => Boolean(answers ?? characters), 'It has neither "answers" nor "characters".'),
);

/** Parses YAML with numbers left as strings, because "00" means 100 and the score "15.70" needs its last zero. */
function asTyped(text: string): unknown {
  return loadAll(text, { schema: FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag) })[0] ?? null;
}

export interface GivenAnswers {
  forAll: Answers;
  byName: ReadonlyMap<string, Answers>;
}

/** A file with a `name`, such as an exported worksheet, gives answers for that character only. */
export function readAnswers(paths: readonly string[]): GivenAnswers {
  const forAll: Record<string, string> = {};
  const byName = new Map<string, Answers>();
  for (const path of paths) {
    try {
      const read = v.safeParse(AnswersFile, asTyped(decode(readFileSync(path))));
      if (!read.success)
        throw new Error([v.getDotPath(read.issues[0]), read.issues[0].message].filter(Boolean).join(": "));
      const { name, answers = {}, characters = {} } = read.output;
      if (name === undefined) Object.assign(forAll, answers);
      for (const [who, own] of Object.entries({ ...(name !== undefined && { [name]: answers }), ...characters })) {
        byName.set(who, { ...byName.get(who), ...own });
      }
    } catch (error) {
      throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
    }
  }
  return { forAll, byName };
}

/** Reads CSV files named after their tables, folders of such files, or an export from the table editor. */
export async function readTables(paths: readonly string[]): Promise<OwnTables> {
  const tables: OwnTables = {};
  for (const entry of paths.flatMap((path) => [...filesAt(path)])) {
    try {
      if ("message" in entry) throw new Error(translate(entry.message));
      const { own, refusals } = readTableFile(entry.file, decode(await entry.bytes()));
      if (refusals.length > 0) throw new Error(refusals.map(translate).join(" "));
      Object.assign(tables, own);
    } catch (error) {
      throw new Error(`${entry.file}: ${causeOf(error)}`, { cause: error });
    }
  }
  return tables;
}
