import { isKeyOf } from "../../shared/lists.ts";
import type { Roller } from "../dice/dice.ts";
import type { Creature } from "./creature.ts";
import { SKILLS } from "./skill-list.ts";
import { skillKey } from "./skills.ts";

/** R18. What an imported character gets for the levels that it has. */
export const POINT_SETTINGS = ["roll", "average", "none"] as const;
export type PointSetting = (typeof POINT_SETTINGS)[number];

/** R7. The usual highest skill level. Buying past it gives a warning, but is allowed. */
export const NOMINAL_TOP = 20;

const MAGIC_COST = 5;
const AVERAGE_D10 = 5.5;
/** This cap is far past any class table. It keeps a mistyped level from asking for too many dice. */
const MOST_LEVELS = 100;

/** R18. A point of skill costs 1, or 5 in the three spell skills and Turning Undead. */
export function pointCost(key: string): number {
  return isKeyOf(SKILLS, key) && SKILLS[key].bundle === "spells" ? MAGIC_COST : 1;
}

/** R17. With several classes, the highest level counts. */
export function highestLevel(classes: readonly { level: number }[]): number {
  return Math.max(0, ...classes.map(({ level }) => level));
}

/** R18. Returns the d10s of points earned between two levels: one for level 1, and two for each later level. */
export function awardDice(from: number, to: number): number {
  const upTo = (level: number): number => Math.max(0, 2 * Math.min(level, MOST_LEVELS) - 1);
  return Math.abs(upTo(to) - upTo(from));
}

/** R18. The average is rounded down. */
export async function pointsFor(dice: number, setting: PointSetting, roll: Roller): Promise<number> {
  if (dice === 0 || setting === "none") return 0;
  return setting === "roll" ? roll(`${dice}d10`) : Math.floor(dice * AVERAGE_D10);
}

interface Earner extends Pick<Creature, "skills"> {
  advancement: {
    startingPoints: number;
    rewards: readonly { points: number }[];
    steps: readonly { points: number }[];
  };
}

export function gainedPoints({ advancement: { startingPoints, rewards, steps } }: Pick<Earner, "advancement">): number {
  return [...rewards, ...steps].reduce((sum, { points }) => sum + points, startingPoints);
}

/** Spending is computed from the skills instead of stored, so a refund or a macro can't make the two disagree. */
export function spentPoints({ skills }: Pick<Earner, "skills">): number {
  return Object.entries(skills).reduce((sum, [key, { bought }]) => sum + bought * pointCost(skillKey(key)), 0);
}

/** R18. The result is negative if more was spent than gained. Overspending is flagged but never blocked. */
export function unspentPoints(earner: Earner): number {
  return gainedPoints(earner) - spentPoints(earner);
}

/** R19. Whether enough adventures have passed for a new level. A pace of 0 leaves levels to the GM. */
export function isDue(adventures: number, pace: number): boolean {
  return pace > 0 && adventures >= pace;
}
