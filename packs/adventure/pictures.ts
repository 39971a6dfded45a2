import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOMS } from "./dungeon.ts";
import { mapPicture, numberPicture } from "./map.ts";

const FOLDER = "adventure";

/** Of the map, or of a room's number. */
export function picturePath(name: "map" | number): string {
  return `systems/simgens/${FOLDER}/${name}.svg`;
}

export function drawAdventure(systemFolder: string): void {
  const folder = join(systemFolder, FOLDER);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "map.svg"), mapPicture());
  for (let number = 1; number <= ROOMS.length; number++)
    writeFileSync(join(folder, `${number}.svg`), numberPicture(number));
}
