import type { CharacterData } from "../../model/stored.ts";
import { isDue, unspentPoints } from "../../rules/creatures/advancement.ts";
import { message, type Translate } from "../../shared/message.ts";

/** Whether the character was created by hand and is not yet filled in. */
export function isBlank({ classes, skills }: CharacterData): boolean {
  return classes.length === 0 && Object.keys(skills).length === 0;
}

/** R18, R19. What a character's sheet says of its advancement. */
export function standingView(system: CharacterData, pace: number, t: Translate): object {
  const { adventures } = system.advancement;
  const points = unspentPoints(system);
  return {
    isBlank: isBlank(system),
    canLevel: system.classes.length > 0,
    isDue: isDue(adventures, pace),
    progress: pace > 0 ? t(message("Level.progress", { adventures, pace })) : "",
    points,
    hasPoints: points !== 0,
  };
}
