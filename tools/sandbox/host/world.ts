import type { Data } from "../shared/objects.ts";
import type { Generation, WorldData } from "../shared/protocol.ts";
import { addLevel } from "./levels.ts";

function firstScene(): Data {
  const grid = { type: 1, size: 100, distance: 5, units: "ft" };
  return { _id: "sandboxScene0001", name: "Sandbox", active: true, width: 1400, height: 1100, padding: 0.1, grid };
}

/** A world of its own, filled out from whatever part of one is given. */
export function openWorld(generation: Generation, given: Partial<WorldData> = {}): WorldData {
  const empty = {
    actors: [],
    items: [],
    messages: [],
    macros: [],
    folders: [],
    combats: [],
    journal: [],
    tables: [],
    users: {},
    settings: {},
    packs: [],
  };
  const world: WorldData = { ...empty, scenes: [firstScene()], ...structuredClone(given) };
  for (const scene of world.scenes) {
    scene.tokens ??= [];
    // Not the default level's id, so that a token placed with no thought for levels is seen to be lost.
    if (generation >= 14) addLevel(scene, "sandboxLevel0001");
  }
  return world;
}
