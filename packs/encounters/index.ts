import { words } from "../../src/classic/names.ts";
import { tableSource, type TableSource } from "../../src/convert/roll-table.ts";
import { packUuid, stableId } from "../../src/model/packs.ts";
import type { PackContent, PackDocument } from "../content.ts";
import { monsterSource } from "../monsters/index.ts";

/** Each row is a monster of the compendium, after its number if that is not the monster's own. */
const TABLES: Record<string, string> = {
  "Dungeon Level 1": `1d6 giant-rat, 2d4 kobold, 1d6 goblin, 1d4 orc, 1d6 skeleton, 1d4 fire-beetle,
    1d4 giant-centipede, 1d6 bandit, 1d4 stirge, 1d4 acolyte, 1 crab-spider, 1d4 dwarf`,
  "Dungeon Level 2": `2d4 orc, hobgoblin, 1d4 gnoll, zombie, 1d3 ghoul, 1d4 oil-beetle,
    1d4 troglodyte, lizard-man, giant-gecko, berserker, 1d4 giant-bat, 1 grey-ooze`,
  "Dungeon Level 3": `1d4 bugbear, 1d2 ogre, 1d3 wight, 1d4 wererat, 1d3 harpy, 1d4 shadow,
    1 gelatinous-cube, 1 carcass-crawler, 1d4 tiger-beetle, 1d3 thoul, 1d4 white-ape, 1d2 black-widow`,
  "Dungeon Levels 4-5": `1d4 ogre, 1d2 troll, 1d2 owl-bear, 1d2 minotaur, 1d2 wraith, 1d3 gargoyle,
    1d3 werewolf, 1 rust-monster, 1 ochre-jelly, 1d3 doppelganger, 1d3 hellhound-4-hd, 1 medusa`,
  "Dungeon Levels 6-7": `1d4 troll, 1d2 hill-giant, 1d2 mummy, 1 spectre, manticore, 1d2 basilisk,
    1d3 warp-beast, 1d3 giant-scorpion, 1 hydra-7-heads, 1d2 weretiger, 1 white-dragon, 1 black-pudding`,
  "Dungeon Level 8 and Below": `stone-giant, fire-giant, 1 vampire-9-hd, 1d3 spectre, chimera, gorgon,
    1 purple-worm, 1 hydra-10-heads, 1 amber-golem, 1d3 flame-salamander, 1d2 devil-swine, 1 red-dragon`,
};

const ABOUT = "Wandering monsters from the monster compendium. A model chose them.";

/** Gives a table and its rows ids that outlast a rebuild. */
export function withIds(table: TableSource, idOf: (...words: string[]) => string): PackDocument {
  const results = table.results.map((result, index) => ({ ...result, _id: idOf("row", String(index)) }));
  const document = { ...table, _id: idOf(), results };
  return document;
}

function table([name, list]: [string, string]): PackDocument {
  const rows = list.split(/,\s+/).map((entry, index) => {
    const [slug = "", number] = entry.split(" ").reverse();
    const { name, img } = monsterSource(slug);
    return { range: [index + 1, index + 1] as const, number, actor: { name, img, uuid: packUuid("monsters", slug) } };
  });
  const idOf = (...more: string[]): string => stableId("encounters", words(name.replace("-", " ")).join("-"), ...more);
  return withIds(tableSource(name, `1d${rows.length}`, rows, ABOUT), idOf);
}

export function content(): PackContent {
  return { documents: Object.entries(TABLES).map(table) };
}
