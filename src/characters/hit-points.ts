import type { ClassicActor } from "../classic/actor.ts";
import { hitPointsBetween, type HitPointDice } from "../classic/hit-points.ts";
import { tableFor } from "../convert/professions.ts";
import { isAdvanced } from "../rules/creatures/adnd.ts";
import { highestLevel } from "../rules/creatures/advancement.ts";
import type { Roller } from "../rules/dice/dice.ts";
import { message, signed, type Phrase } from "../shared/message.ts";
import { professionsIn } from "./sheet.ts";

/** A multi-class character divides the total of its classes' dice by `divisor`. */
export interface HitPointRoll {
  parts: HitPointDice[];
  divisor: number;
}

export function startingHitPoints(classic: ClassicActor): HitPointRoll {
  const parts = professionsIn(classic).map((held) => hitPointsBetween(held, null, held.level, classic.abilities.con));
  return { parts, divisor: parts.length };
}

/** What one class gains by reaching a level. A later class of AD&D gains nothing until it passes the earlier ones. */
export function hitPointsAtLevel(classic: ClassicActor, classIndex: number, level: number): HitPointRoll {
  const { classes, edition, isDualClassed, abilities } = classic;
  const held = classes[classIndex];
  const isSerial = isDualClassed || !isAdvanced(edition);
  const others = classes.filter((_, index) => index !== classIndex);
  if (!held || (isSerial && level <= highestLevel(others))) return { parts: [], divisor: 1 };
  const parts = [hitPointsBetween(tableFor(classic, { ...held, level }), level - 1, level, abilities.con)];
  return { parts, divisor: isSerial ? 1 : classes.length };
}

function shared(sum: number, { divisor }: HitPointRoll): number {
  return sum === 0 ? 0 : Math.max(1, Math.round(sum / divisor));
}

export async function rollHitPoints(wanted: HitPointRoll, roll: Roller): Promise<number> {
  let sum = 0;
  for (const { dice, sides, bonus, flat } of wanted.parts) {
    for (let die = 0; die < dice; die++) sum += Math.max(1, (await roll(`1d${sides}`)) + bonus);
    sum += flat;
  }
  return shared(sum, wanted);
}

export function hitPointRange(wanted: HitPointRoll): [least: number, most: number] {
  const withFace = (face: (sides: number) => number): number => {
    const sums = wanted.parts.map(({ dice, sides, bonus, flat }) => dice * Math.max(1, face(sides) + bonus) + flat);
    const sum = sums.reduce((all, each) => all + each, 0);
    return shared(sum, wanted);
  };
  return [withFace(() => 1), withFace((sides) => sides)];
}

/** "3d8+3", "2", or "(1d10 + 1d4) ÷ 2". */
export function hitPointFormula({ parts, divisor }: HitPointRoll): Phrase {
  const written = parts.map(({ dice, sides, bonus, flat }) => {
    const plus = dice * bonus + flat;
    return dice === 0 ? String(flat) : `${dice}d${sides}${plus === 0 ? "" : signed(plus)}`;
  });
  const sum = written.join(" + ") || "0";
  return divisor > 1 ? message("Level.shared", { sum, divisor }) : sum;
}
