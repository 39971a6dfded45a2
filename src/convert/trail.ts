import type { CharacterData, CreatureData, TrailStep } from "../model/stored.ts";

/**
 * Returns the current trail: the conversion's steps, with those that a level change replaced swapped for the new ones.
 */
export function standingTrail(system: CreatureData | CharacterData): readonly TrailStep[] {
  const steps = "advancement" in system ? system.advancement.steps : [];
  return steps.reduce((trail, { changes, trail: later }) => {
    const replaced = new Set(changes.map(({ target }) => target));
    const kept = trail.map((step) => ({ ...step, targets: step.targets.filter((target) => !replaced.has(target)) }));
    return [...kept, ...later];
  }, system.conversion?.trail ?? []);
}
