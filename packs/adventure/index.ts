import { stableId } from "../../src/model/packs.ts";
import type { PackContent } from "../content.ts";
import hazard from "../macros/hazard.json";
import reward from "../macros/reward.json";
import surprise from "../macros/surprise.json";
import treasure from "../macros/treasure.json";
import wandering from "../macros/wandering.json";
import { foes, heroes, treasures } from "./cast.ts";
import { idOf, JOURNAL_ID } from "./ids.ts";
import { story } from "./journal.ts";
import { picturePath } from "./pictures.ts";
import { scene } from "./scene.ts";
import { TABLE_UUID, wanderingTable } from "./wanderers.ts";

const DESCRIPTION = `<p>One evening for four or five first-level characters, which teaches the system room by room. A model wrote it.</p>
<p>Import it, then open its journal in the Journal tab. Importing it again resets its map, its foes and its ready-made characters, levels and all.</p>`;

type Kind = "Actor" | "Item";

function inFolder(kind: Kind, sources: Record<string, object>): object[] {
  return Object.entries(sources).map(([key, source]) => ({
    ...source,
    _id: idOf(kind.toLowerCase(), key),
    folder: idOf("folder", kind),
  }));
}

/** "actor:goblin", "item:potion". */
function addresses(kind: Kind, sources: object): Record<string, string> {
  const word = kind.toLowerCase();
  return Object.fromEntries(Object.keys(sources).map((key) => [`${word}:${key}`, `${kind}.${idOf(word, key)}`]));
}

export function content(): PackContent {
  const [actors, items] = [{ ...heroes(), ...foes() }, treasures()];
  const macros = Object.entries({ hazard, reward, surprise, treasure, wandering }).map(
    ([key, { _id }]) => [`macro:${key}`, `Compendium.simgens.macros.Macro.${_id}`] as const,
  );
  const { name, pages } = story({
    ...addresses("Actor", actors),
    ...addresses("Item", items),
    ...Object.fromEntries(macros),
    "table:wandering": TABLE_UUID,
  });
  const adventure = {
    _id: stableId("adventure", "starter"),
    name,
    img: picturePath("map"),
    caption: "<p>A starter adventure</p>",
    description: DESCRIPTION,
    folders: ["Actor", "Item"].map((type) => ({ _id: idOf("folder", type), name, type, sorting: "a" })),
    actors: inFolder("Actor", actors),
    items: inFolder("Item", items),
    journal: [{ _id: JOURNAL_ID, name, pages, ownership: { default: 0 } }],
    tables: [wanderingTable(name, actors)],
    scenes: [scene(name, actors)],
  };
  return { documents: [adventure] };
}
