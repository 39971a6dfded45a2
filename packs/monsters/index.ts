import { words } from "../../src/classic/names.ts";
import { translate } from "../../src/cli/english.ts";
import { convertToSimgens } from "../../src/convert/simgens/index.ts";
import { stableId } from "../../src/convert/simgens/packs.ts";
import type { ActorSource } from "../../src/convert/simgens/stored.ts";
import { folderId, foldersOn, type PackContent } from "../content.ts";
import { classicMonster, type Monster } from "./entry.ts";
import { ANIMALS } from "./kinds/animals.ts";
import { HUMANOIDS } from "./kinds/humanoids.ts";
import { HUMANS } from "./kinds/humans.ts";
import { UNDEAD_MONSTERS } from "./kinds/undead.ts";

const FOLDERS: Record<string, Monster[]> = {
  Animals: ANIMALS,
  Humanoids: HUMANOIDS,
  Humans: HUMANS,
  Undead: UNDEAD_MONSTERS,
};

const ENTRIES = Object.entries(FOLDERS).flatMap(([folder, monsters]) =>
  monsters.map((monster) => ({ folder, monster, slug: words(monster.name).join("-") })),
);

function converted(monster: Monster): ActorSource {
  const source = { file: "SIMGENS Monsters", format: "compendium", text: [monster.stats, monster.attacks].join("\n") };
  return convertToSimgens({ classic: classicMonster(monster), source }, { translate }).actor;
}

/** One monster, by its name in kebab case: "giant-rat". */
export function monsterSource(slug: string): ActorSource {
  const entry = ENTRIES.find((each) => each.slug === slug);
  if (!entry) throw new Error(`The monster pack has no "${slug}".`);
  return converted(entry.monster);
}

export function content(): PackContent {
  return {
    documents: ENTRIES.map(({ folder, monster, slug }) => ({
      _id: stableId("monsters", slug),
      folder: folderId("monsters", [folder]),
      ...converted(monster),
    })),
    folders: foldersOn(
      "monsters",
      Object.keys(FOLDERS).map((folder) => [folder]),
    ),
  };
}
