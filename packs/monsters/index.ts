import { words } from "../../src/classic/names.ts";
import { translate } from "../../src/cli/english.ts";
import { convertToSimgens } from "../../src/convert/index.ts";
import { stableId } from "../../src/model/packs.ts";
import type { ActorSource } from "../../src/model/stored.ts";
import { folderId, foldersOn, type PackContent } from "../content.ts";
import { classicMonster, type Monster } from "./entry.ts";
import { ANIMALS } from "./kinds/animals.ts";
import { CONSTRUCTS } from "./kinds/constructs.ts";
import { DRAGONS } from "./kinds/dragons.ts";
import { ELEMENTALS } from "./kinds/elementals.ts";
import { FEY } from "./kinds/fey.ts";
import { GIANTS } from "./kinds/giants.ts";
import { HUMANOIDS } from "./kinds/humanoids.ts";
import { HUMANS } from "./kinds/humans.ts";
import { LYCANTHROPES } from "./kinds/lycanthropes.ts";
import { MONSTROSITIES } from "./kinds/monstrosities.ts";
import { OOZES } from "./kinds/oozes.ts";
import { PREHISTORIC } from "./kinds/prehistoric.ts";
import { REPTILES } from "./kinds/reptiles.ts";
import { UNDEAD_MONSTERS } from "./kinds/undead.ts";
import { VERMIN } from "./kinds/vermin.ts";
import { WATER } from "./kinds/water.ts";

const FOLDERS: Record<string, Monster[]> = {
  Animals: ANIMALS,
  Constructs: CONSTRUCTS,
  "Dragons and Hydras": DRAGONS,
  Elementals: ELEMENTALS,
  "Fey and Woodland Folk": FEY,
  Giants: GIANTS,
  Humanoids: HUMANOIDS,
  Humans: HUMANS,
  Lycanthropes: LYCANTHROPES,
  Monstrosities: MONSTROSITIES,
  "Oozes and Fungi": OOZES,
  "Prehistoric Beasts": PREHISTORIC,
  "Reptiles and Amphibians": REPTILES,
  Undead: UNDEAD_MONSTERS,
  Vermin: VERMIN,
  "Water Creatures": WATER,
};

const ENTRIES = Object.entries(FOLDERS).flatMap(([folder, monsters]) =>
  monsters.map((monster) => ({ folder, monster, slug: words(monster.name).join("-") })),
);

function converted(monster: Monster): ActorSource {
  const text = [monster.stats, monster.attacks].filter(Boolean).join("\n");
  const source = { file: "SIMGENS Monsters", format: "compendium", text };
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
