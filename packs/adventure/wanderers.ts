import { tableSource } from "../../src/convert/roll-table.ts";
import type { ActorSource } from "../../src/model/stored.ts";
import { withIds } from "../encounters/index.ts";
import { SQUARE, WANDERING } from "./dungeon.ts";
import { idOf } from "./ids.ts";

export const TABLE_UUID = `RollTable.${idOf("table")}`;

export function wanderingTable(name: string, actors: Record<string, ActorSource>): object {
  const rows = WANDERING.rows.map(({ actor: key, ...row }) => {
    if (!key) return row;
    const actor = actors[key];
    if (!actor) throw new Error(`The adventure has no actor "${key}".`);
    return { ...row, actor: { name: actor.name, img: actor.img, uuid: `Actor.${idOf("actor", key)}` } };
  });
  return withIds(tableSource(name, WANDERING.formula, rows), (...words) => idOf("table", ...words));
}

export function wanderingRegion(): object {
  const { name, area, chance, die } = WANDERING;
  const [x, y, width, height] = area.map((squares) => squares * SQUARE);
  return {
    _id: idOf("region"),
    name,
    color: "#73241a",
    shapes: [{ type: "rectangle", x, y, width, height, rotation: 0, hole: false }],
    behaviors: [
      {
        _id: idOf("behavior"),
        name: "Wandering Monsters",
        type: "wandering",
        system: { chance, die, table: TABLE_UUID },
      },
    ],
  };
}
