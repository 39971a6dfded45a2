import { rowsReached } from "./abilities.ts";
import type { Creature } from "./creature.ts";

/** The lowest score for each point of damage from +1 up. 18/76 is 18.76, and 18/00 just under 19. */
const STRENGTH_DAMAGE = [16, 18, 18.01, 18.76, 18.91, 18.995, 19, 20, 21, 22, 23, 24, 25, 25];
const STRENGTH_TO_HIT = [4, 6, 8, 17, 18.51, 18.995, 21, 23, 24, 25];
/** The lowest score for each point of protection from -3 up. */
const DEXTERITY_DEFENCE = [4, 5, 6, 7, 15, 16, 17, 18];

/** The lowest score for each bonus from -2 up. */
const MISSILE_AIM = { adnd1e: [4, 5, 6, 16, 17, 18, 21, 24], adnd2e: [4, 5, 6, 16, 17, 19, 21, 24] };
const WILLPOWER = [4, 5, 8, 15, 16, 17, 18];

export function isAdvanced(edition: Creature["edition"] | undefined): edition is "adnd1e" | "adnd2e" {
  return edition === "adnd1e" || edition === "adnd2e";
}

function fineStrength(score: number, exceptional: number | null = null): number {
  return score === 18 && exceptional ? (1800 + Math.min(exceptional, 99.5)) / 100 : score;
}

/** R29. */
export function strengthDamage(score: number, exceptional?: number | null): number {
  return score <= 5 ? -1 : rowsReached(STRENGTH_DAMAGE, fineStrength(score, exceptional));
}

/** R10. Used only to detect whether a printed THAC0 includes STR. Competency has its own ability bonus. */
export function strengthToHit(score: number, exceptional?: number | null): number {
  return rowsReached(STRENGTH_TO_HIT, fineStrength(score, exceptional)) - 3;
}

/** R29. Positive is better. */
export function dexterityDefence(score: number): number {
  return rowsReached(DEXTERITY_DEFENCE, score) - 4;
}

/** D&D's own bonus to hit with a missile, which only the odds chart asks for. */
export function dexterityToHit(score: number, edition: keyof typeof MISSILE_AIM): number {
  return rowsReached(MISSILE_AIM[edition], score) - 3;
}

/** D&D's own bonus to a save against charms, which only the odds chart asks for. */
export function wisdomDefence(score: number): number {
  return rowsReached(WILLPOWER, score) - 3;
}

/** Formats an exceptional STR as "18/76", or as "18/00" for 100. */
export function formatStrength(score: number, exceptional?: number | null): string {
  return score === 18 && exceptional
    ? `18/${String(Math.min(exceptional, 100) % 100).padStart(2, "0")}`
    : String(score);
}
