import type { Answers } from "../readers/reader.ts";
import { causeOf } from "../shared/message.ts";
import { translate } from "./english.ts";
import type { Gathered } from "./gather.ts";
import { questionNotes, reportQuestion } from "./questions.ts";
import { tell } from "./terminal.ts";

export const EXIT = { done: 0, incomplete: 1, wrongCall: 2 };

interface Outcome {
  /** Every input gave an actor. */
  isComplete: boolean;
  problems: { file: string; message: string }[];
  questions: object[];
}

/** Prints the problems and doubts of a reading, and gives them as the report has them. */
export function tellOutcome({ actors, questions, ...rest }: Gathered, answers: Answers): Outcome {
  const problems = rest.problems.map(({ file, message }) => ({ file, message: translate(message) }));
  const fruitful = new Set(actors.map(({ source }) => source.file));
  for (const { file, message } of problems) tell(`${file}: ${message}`);
  for (const note of questionNotes(questions, answers)) tell(note);
  return {
    isComplete: problems.every(({ file }) => fruitful.has(file)),
    problems,
    questions: questions.map(reportQuestion),
  };
}

/** Prints the path that `write` gives, or why it failed. Says whether it was written. */
export function writeOne(write: () => string): boolean {
  try {
    console.log(write());
    return true;
  } catch (error) {
    tell(`Not written: ${causeOf(error)}`);
    return false;
  }
}

/** Says whether all were written. */
export function tellWritten(what: string, outcomes: readonly boolean[]): boolean {
  tell(`${what} written: ${outcomes.filter(Boolean).length} of ${outcomes.length}.`);
  return outcomes.every(Boolean);
}

/** A failure stops no other. Says whether all were written. */
export function writeEach<Thing>(things: readonly Thing[], what: string, write: (thing: Thing) => string): boolean {
  return tellWritten(
    what,
    things.map((thing) => writeOne(() => write(thing))),
  );
}
