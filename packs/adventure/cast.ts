import { translate } from "../../src/cli/english.ts";
import { convertToSimgens } from "../../src/convert/index.ts";
import type { ActorSource, ItemSource } from "../../src/model/stored.ts";
import { readInputs } from "../../src/readers/index.ts";
import { readyMade } from "../characters/index.ts";
import { monsterSource } from "../monsters/index.ts";

const OSWIN = `Oswin Crake (Magic-user 1): AC 9; hp 4; MV 120' (40'); #AT 1 dagger; D 1-4; ML 6; AL N;
STR 8, INT 14, WIS 7, DEX 11, CON 10, CHA 12. Spells: Charm Person.`;

function imported(text: string): ActorSource {
  const file = "The Ferryman's Bell";
  const [read] = readInputs([{ file, content: text }]).actors;
  if (!read) throw new Error(`No actor was read from: ${text}`);
  return convertToSimgens({ classic: read.classic, source: { file, format: "compendium", text } }, { translate }).actor;
}

/** By the names that dungeon.ts and text.md use. */
export function foes(): Record<string, ActorSource> {
  return { goblin: monsterSource("goblin"), skeleton: monsterSource("skeleton"), oswin: imported(OSWIN) };
}

/** Made as an import makes them, so that they work on a card. */
export function treasures(): Record<string, ItemSource> {
  const { items } = imported("Finder (Fighter 1): AC 9; hp 4. Equipment: Potion of Healing, Dagger +1.");
  const named = (name: string): ItemSource => {
    const item = items.find((each) => each.name === name);
    if (!item) throw new Error(`No item was made for "${name}".`);
    return item;
  };
  return { potion: named("Potion of Healing"), dagger: named("Dagger +1") };
}

/** The ready-made characters of the first level, by class. */
export function heroes(): Record<string, ActorSource> {
  const beginners = readyMade().flatMap((hero) =>
    hero.system.classes.filter(({ level }) => level === 1).map(({ name }) => [name, hero] as const),
  );
  return Object.fromEntries(beginners);
}
