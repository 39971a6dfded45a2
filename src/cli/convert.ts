import { fileStem } from "../classic/names.ts";
import { withAwardPoints } from "../convert/simgens/award-points.ts";
import type { Converted } from "../convert/simgens/index.ts";
import { seededDice } from "../rules/seeded-dice.ts";
import { actorFile } from "./actor-file.ts";
import { translate } from "./english.ts";
import { gather } from "./gather.ts";
import type { ConvertOptions } from "./options.ts";
import { OutFolder } from "./out-folder.ts";
import { EXIT, tellOutcome, writeEach } from "./outcome.ts";
import { reportActor } from "./report.ts";
import { tell } from "./terminal.ts";

async function writeActors(
  actors: Converted[],
  { out, force, points, seed, format }: ConvertOptions,
): Promise<boolean> {
  const [roll, folder] = [seededDice(seed), new OutFolder(out, force)];
  const sources = [];
  for (const converted of actors) {
    const { actor, source, warnings } = converted;
    sources.push({ ...converted, actor: await withAwardPoints(actor, points, roll) });
    for (const warning of warnings) tell(`${source.file}: ${actor.name}: ${translate(warning)}`);
  }
  if (format !== "json") return (await import("./paper.ts")).writePaper(sources, format, folder);
  return writeEach(sources, "Actors", ({ actor }) =>
    folder.write(`fvtt-Actor-${fileStem(actor.name)}`, "json", actorFile(actor)),
  );
}

export async function convert(options: ConvertOptions): Promise<number> {
  const gathered = await gather(options);
  const { isComplete, ...rest } = tellOutcome(gathered, options.answers);
  if (options.report) console.log(JSON.stringify({ actors: gathered.actors.map(reportActor), ...rest }, null, 2));
  const isWritten = options.report || (await writeActors(gathered.actors, options));
  return isComplete && isWritten ? EXIT.done : EXIT.incomplete;
}
