import { Fields } from "../../fields.ts";

/** An actor or item as Foundry exports it, in either shape. */
export interface FoundryDocument {
  name: string;
  type: string;
  /** The document's `system`, which was `data` before Foundry v10. */
  system: Fields;
  all: Fields;
}

export function foundryDocument(value: unknown): FoundryDocument {
  const all = new Fields(value);
  return {
    name: all.text("name")?.replace(/\s+/g, " ") ?? "",
    type: all.text("type") ?? "",
    system: all.below(all.has("system") ? "system" : "data"),
    all,
  };
}

/** Whether it is an actor rather than an item, which has a type and a system too. */
export function isActor({ all, system, type }: FoundryDocument): boolean {
  const isTyped = type !== "" && (all.has("system") || all.has("data"));
  const hasFigures = ["saves.death", "saves.doom", "hp", "hitPoints", "attributes.hp"].some((path) => system.has(path));
  return isTyped && (["items", "prototypeToken", "token"].some((path) => all.has(path)) || hasFigures);
}

type Has = (path: string) => boolean;

/** Several systems are forks of Old-School Essentials and keep its keys with other meanings, so order matters. */
const SHAPES: readonly (readonly [system: string, isIt: (has: Has) => boolean])[] = [
  ["ars", (has) => has("attributes.thaco")],
  ["acks", (has) => has("thac0.throw")],
  ["hyperborea", (has) => has("hp.hd") && (has("saves.sorcery") || has("fa"))],
  ["hyp3e", (has) => has("saves.sorcery") || (has("fa") && has("atkRate"))],
  ["dolmenwood", (has) => has("saves.doom")],
  ["fantastic-depths", (has) => has("thac0") && ["thbonus", "savingThrows", "na", "details.saveAs"].some(has)],
  ["basicfantasyrpg", (has) => has("armorClass") && (has("saves.wands") || has("hardness"))],
  ["swords-wizardry", (has) => has("tHAC0") || has("tHAACB")],
  ["ose", (has) => has("thac0") && has("saves.wand")],
  ["Pathfinder", (has) => has("saves.fortitude") || has("attributes.savingThrows.fort")],
  ["D&D 5th edition (dnd5e)", (has) => has("abilities.str.proficient") || has("attributes.spellcasting")],
];

/** Identifies the game system from an actor's fields, since packs often lack a system id or have a stale one. */
export function gameOf({ system }: FoundryDocument): string | undefined {
  return SHAPES.find(([, isIt]) => isIt((path) => system.has(path)))?.[0];
}

export function systemId({ all }: FoundryDocument): string | undefined {
  return (
    all.text("_stats.systemId") ?? all.text("_stats.exportSource.systemId") ?? all.text("flags.exportSource.system")
  );
}
