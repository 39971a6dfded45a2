import { causeOf } from "../rules/message.ts";
import { version } from "../../package.json";
import { withAwardPoints } from "../convert/simgens/award-points.ts";
import type { Converted } from "../convert/simgens/index.ts";
import { seededDice } from "../rules/seeded-dice.ts";
import { ActorFiles } from "./actor-files.ts";
import { translate } from "./english.ts";
import { gather } from "./gather.ts";
import { parseCall, USAGE, type Call, type ConvertOptions } from "./options.ts";
import { questionNotes, reportQuestion } from "./questions.ts";
import { reportActor } from "./report.ts";
import { tell } from "./terminal.ts";

const EXIT = { done: 0, incomplete: 1, wrongCall: 2 };

async function writeActors(actors: Converted[], { out, force, points, seed }: ConvertOptions): Promise<boolean> {
  const roll = seededDice(seed);
  const files = new ActorFiles(out, force);
  let written = 0;
  for (const { actor, source, warnings } of actors) {
    try {
      console.log(files.write(await withAwardPoints(actor, points, roll)));
      written++;
    } catch (error) {
      tell(`${source.file}: ${actor.name} was not written. ${causeOf(error)}`);
    }
    for (const warning of warnings) tell(`${source.file}: ${actor.name}: ${translate(warning)}`);
  }
  tell(`Actors written: ${written} of ${actors.length}.`);
  return written === actors.length;
}

async function convert(options: ConvertOptions): Promise<number> {
  const { actors, questions, ...rest } = await gather(options);
  const problems = rest.problems.map(({ file, message }) => ({ file, message: translate(message) }));
  const fruitful = new Set(actors.map(({ source }) => source.file));
  let complete = problems.every(({ file }) => fruitful.has(file));

  for (const { file, message } of problems) tell(`${file}: ${message}`);
  for (const note of questionNotes(questions, options.answers)) tell(note);
  if (options.report) {
    const report = { actors: actors.map(reportActor), problems, questions: questions.map(reportQuestion) };
    console.log(JSON.stringify(report, null, 2));
  } else if (!(await writeActors(actors, options))) complete = false;
  return complete ? EXIT.done : EXIT.incomplete;
}

/** Runs the command, and returns its exit status. */
export async function run(args: string[]): Promise<number> {
  let call: Call;
  try {
    call = parseCall(args);
  } catch (error) {
    console.error(`simgens: ${causeOf(error)}\n\n${USAGE}`);
    return EXIT.wrongCall;
  }
  if (call.command === "convert") return convert(call);
  console.log(call.command === "help" ? USAGE : version);
  return EXIT.done;
}
