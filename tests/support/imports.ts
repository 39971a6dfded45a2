import { ImportBatch } from "../../src/importing/batch.ts";
import { baseOf } from "../../src/importing/figures.ts";
import { rosterOf } from "../../src/importing/roster.ts";
import { t } from "./creatures.ts";

const go = async () => true;
let imports = 0;

/** The preview of a pasted text, or of a file, in a world with these actors. */
export async function preview(text, known = [], file = undefined) {
  const batch = new ImportBatch({ translate: t });
  await (file ? batch.addFile({ file, content: text }, go) : batch.setText("Pasted text", text, go));
  batch.compareWith(known);
  return batch;
}

/** The actors that importing a text leaves in the world. `edits` are corrections, by the actor's name. */
export async function imported(text, { edits = {}, file = undefined } = {}) {
  const batch = await preview(text, [], file);
  const id = `import${++imports}`;
  return batch.entries.map((entry, index) => {
    const typed = edits[entry.original.classic.name];
    if (typed) batch.decide(entry, { edits: typed });
    const { actor, classic, source } = entry.converted;
    return {
      id: `${id}-${index}`,
      name: actor.name,
      type: actor.type,
      edition: actor.system.edition,
      classic,
      source,
      module: { id, title: entry.moduleTitle },
      roster: rosterOf(entry.converted, (name) => name),
      corrections: typed && { read: entry.original.classic, edits: typed },
      contents: structuredClone({ name: actor.name, img: actor.img, system: actor.system, items: actor.items }),
      base: JSON.parse(JSON.stringify(baseOf(actor))),
    };
  });
}
