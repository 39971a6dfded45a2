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
/** Without quotation marks, YAML makes a mapping of the line "Swimming: 2". */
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

/** Figures stay as they were typed: 00 is a hundred, and 15.70 a score. */
function asTyped(text: string): unknown {
  return loadAll(text, { schema: FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag) })[0] ?? null;
}

export interface GivenAnswers {
  forAll: Answers;
  byName: ReadonlyMap<string, Answers>;
}

/** A worksheet's own JSON has a name, and so answers for that character alone. */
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

/** CSV files named for their tables, folders of them, or the file that Foundry's table editor exports. */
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
