// The map, its walls, doors, notes and tokens are all made from this. Places are in five-foot squares from the top left.

export type Square = readonly [column: number, row: number];
export type Area = readonly [column: number, row: number, width: number, height: number];

export type Furniture = "water" | "boat" | "pillar" | "crate" | "tomb" | "bell" | "table" | "rope" | "chest";

export interface Door {
  /** It is in the north or the west side of this square. */
  at: Square;
  side: "north" | "west";
  kind: "plain" | "locked" | "secret";
}

export interface Room {
  /** Its page in text.md is headed by its number and this name. */
  name: string;
  floor: Area[];
  note: Square;
  furniture: [Furniture, ...Area][];
  /** One of a kind has its actor's hit points. */
  foes?: { actor: string; at: Square; hp?: number }[];
}

export const SQUARE = 100;
export const COLUMNS = 26;
export const ROWS = 17;

/** Where the party starts. */
export const START: Square = [4, 13];

export const PASSAGES: Area[] = [
  [7, 13, 2, 1],
  [12, 8, 1, 2],
  [7, 6, 2, 1],
  [16, 6, 2, 1],
  [21, 10, 1, 2],
];

/** A stuck door is locked to Foundry, so that only the GM opens it. */
export const DOORS: Door[] = [
  { at: [7, 13], side: "west", kind: "locked" },
  { at: [12, 10], side: "north", kind: "plain" },
  { at: [7, 6], side: "west", kind: "plain" },
  { at: [18, 6], side: "west", kind: "locked" },
  { at: [21, 10], side: "north", kind: "secret" },
];

interface Wanderer {
  range: readonly [low: number, high: number];
  actor?: string;
  number?: string;
  text: string;
}

/** R43: the one marked place, and its table. */
export const WANDERING = {
  name: "The Rope Gallery",
  area: [9, 5, 7, 3] as Area,
  chance: 2,
  die: 6,
  formula: "1d6",
  rows: [
    { range: [1, 2], actor: "goblin", number: "1d2", text: "Sent to see whether the tripcord has caught anything." },
    {
      range: [3, 3],
      actor: "skeleton",
      number: "1",
      text: "A ringer who has strayed, feeling along the wall for a rope.",
    },
    { range: [4, 5], text: "A draught sets the hanging ropes swaying, and the torches gutter." },
    { range: [6, 6], text: "Behind the east door, someone sneezes and is told to hush." },
  ] as Wanderer[],
};

// prettier-ignore
export const ROOMS: Room[] = [
  {
    name: "The Landing",
    floor: [[0, 11, 7, 5]],
    note: [5, 11],
    furniture: [["water", 0, 11, 3, 5], ["boat", 2, 12, 1, 3], ["crate", 6, 15, 1, 1]],
  },
  {
    name: "The Toll Hall",
    floor: [[9, 10, 7, 6]],
    note: [12, 13],
    furniture: [
      ["pillar", 10, 11, 1, 1], ["pillar", 14, 11, 1, 1], ["pillar", 10, 14, 1, 1], ["pillar", 14, 14, 1, 1],
      ["crate", 12, 14, 1, 1], ["crate", 11, 15, 1, 1], ["table", 14, 12, 1, 2],
    ],
    foes: [
      { actor: "goblin", at: [11, 10], hp: 4 },
      { actor: "goblin", at: [15, 12], hp: 3 },
      { actor: "goblin", at: [12, 15], hp: 2 },
    ],
  },
  {
    name: "The Rope Gallery",
    floor: [[9, 5, 7, 3]],
    note: [12, 5],
    furniture: [["rope", 9, 5, 1, 1], ["rope", 10, 7, 1, 1], ["rope", 14, 5, 1, 1], ["rope", 15, 7, 1, 1]],
  },
  {
    name: "The Ringers' Crypt",
    floor: [[2, 2, 5, 6], [3, 1, 3, 1]],
    note: [4, 6],
    furniture: [["tomb", 2, 3, 1, 2], ["tomb", 6, 3, 1, 2], ["tomb", 4, 1, 1, 2]],
    foes: [
      { actor: "skeleton", at: [3, 4], hp: 4 },
      { actor: "skeleton", at: [4, 3], hp: 3 },
      { actor: "skeleton", at: [5, 4], hp: 2 },
    ],
  },
  {
    name: "The Bell Chamber",
    floor: [[19, 3, 5, 7], [18, 4, 7, 5]],
    note: [19, 4],
    furniture: [["bell", 20, 5, 3, 3], ["table", 24, 4, 1, 2]],
    foes: [
      { actor: "oswin", at: [23, 6] },
      { actor: "goblin", at: [19, 7], hp: 4 },
    ],
  },
  {
    name: "The Strongroom",
    floor: [[20, 12, 3, 3]],
    note: [21, 13],
    furniture: [["chest", 21, 14, 1, 1], ["crate", 20, 14, 1, 1]],
  },
];
