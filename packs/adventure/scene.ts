import type { ActorSource } from "../../src/model/stored.ts";
import { COLUMNS, DOORS, ROOMS, ROWS, SQUARE, START, type Door } from "./dungeon.ts";
import { idOf, JOURNAL_ID, pageId } from "./ids.ts";
import { PAPER } from "./map.ts";
import { centreOf, lineOf, outline } from "./outline.ts";
import { picturePath } from "./pictures.ts";
import { wanderingRegion } from "./wanderers.ts";

/** Foundry's WALL_DOOR_TYPES and WALL_DOOR_STATES. */
const DOOR_FIELDS: Record<Door["kind"], { door: number; ds: number }> = {
  plain: { door: 1, ds: 0 },
  locked: { door: 1, ds: 2 },
  secret: { door: 2, ds: 0 },
};

function walls(): object[] {
  const all = [
    ...outline().map((c) => ({ c })),
    ...DOORS.map((door) => ({ c: lineOf(door), ...DOOR_FIELDS[door.kind] })),
  ];
  return all.map((wall) => ({ _id: idOf("wall", ...wall.c), ...wall }));
}

function notes(): object[] {
  return ROOMS.map(({ name, note }, index) => ({
    _id: idOf("note", index + 1),
    entryId: JOURNAL_ID,
    pageId: pageId(String(index + 1)),
    text: name,
    texture: { src: picturePath(index + 1) },
    iconSize: 64,
    ...centreOf(note),
  }));
}

function tokens(actors: Record<string, ActorSource>): object[] {
  const foes = ROOMS.flatMap((room) => room.foes ?? []);
  return foes.map((foe) => {
    const { actor: key, at, hp } = foe;
    const actor = actors[key];
    if (!actor) throw new Error(`The adventure has no actor "${key}".`);
    const alike = foes.filter((other) => other.actor === key);
    return {
      ...actor.prototypeToken,
      _id: idOf("token", key, alike.indexOf(foe)),
      name: alike.length > 1 ? `${actor.name} ${alike.indexOf(foe) + 1}` : actor.name,
      actorId: idOf("actor", key),
      ...(hp && { actorLink: false }),
      // Some v14 builds can't import an adventure again if a token of its has no delta.
      delta: { system: hp ? { hp: { value: hp, max: hp } } : {}, items: [], effects: [], flags: {} },
      x: at[0] * SQUARE,
      y: at[1] * SQUARE,
      hidden: true,
    };
  });
}

/** In v13's shape. v14's server should move the background onto a level; if it doesn't, the flag does. */
export function scene(name: string, actors: Record<string, ActorSource>): object {
  return {
    _id: idOf("scene"),
    name,
    navigation: true,
    width: COLUMNS * SQUARE,
    height: ROWS * SQUARE,
    // With none, a place on the map is the same place on the canvas.
    padding: 0,
    background: { src: picturePath("map") },
    backgroundColor: PAPER,
    flags: { simgens: { background: { src: picturePath("map"), color: PAPER } } },
    thumb: picturePath("map"),
    initial: { ...centreOf(START), scale: 0.6 },
    // The map has a grid of its own.
    grid: { type: 1, size: SQUARE, distance: 5, units: "ft", alpha: 0 },
    // Walls hide the rooms ahead, but nobody needs a torch, and the landing shows before a player has a token.
    tokenVision: true,
    environment: { darknessLevel: 0, globalLight: { enabled: true, bright: true } },
    lights: [{ _id: idOf("light"), ...centreOf(START), walls: true, vision: true, config: { bright: 25, dim: 25 } }],
    walls: walls(),
    notes: notes(),
    regions: [wanderingRegion()],
    tokens: tokens(actors),
  };
}
