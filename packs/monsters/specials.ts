import type { Figures } from "../../src/classic/monsters/afflictions.ts";
import { DEFAULT_DIFFICULTY } from "../../src/rules/checks/opposed.ts";
import type { Special } from "./entry.ts";

// The specials that several monsters share. The converter reads a defence from its words: "Immune to fire."

export function special(name: string, text: string, figures?: Figures, uses?: number): Special {
  return { name, text, ...(figures && { figures }), ...(uses && { uses }) };
}

/** A modifier that the monster itself always has. */
export function innate(name: string, text: string, target: string, value: number): Special {
  return { name, text, modifiers: [{ target, value }] };
}

/** R26. A bonus to the save is that much off the attacker's competency. */
export const saveAt = (bonus: number): Figures => ({ competency: DEFAULT_DIFFICULTY - bonus });

export const VENOM: Figures = { save: "saveDeath", nature: "poison" };
export const STONE: Figures = { save: "saveParalysis", condition: "petrified" };
export const CHARM: Figures = { save: "saveSpells", nature: "charm", condition: "charmed" };
export const HOLD: Figures = { save: "saveParalysis", nature: "paralysis", condition: "paralysed" };

export const POISON = special("Poison", "Save against poison or die.", { ...VENOM, condition: "dead" });

/** The card marks the victim as poisoned, which leaves time for a cure. */
export function slowPoison(delay: string, bonus = 0): Special {
  const text = `Save against poison${bonus ? ` at +${bonus}` : ""}, or die in ${delay} unless cured.`;
  return special(`Poison (kills in ${delay})`, text, { ...VENOM, condition: "poisoned", ...(bonus && saveAt(bonus)) });
}

export function paralysis(spared = ""): Special {
  return special("Paralysis", `Save or be unable to move for 2d4 turns. ${spared}`.trim(), {
    ...HOLD,
    duration: "2d4 turns",
  });
}

export const GHOUL_TOUCH = paralysis("It doesn't work on elves, or on anything bigger than an ogre.");
export const PETRIFICATION = special("Petrification", "Whoever it touches saves or turns to stone.", STONE);

export function gaze(mirror: string): Special {
  const text = `Whoever meets its eyes saves or turns to stone. Looking away costs -4 to hit and gives it +2. ${mirror}`;
  return special("Petrifying gaze", text, STONE);
}

export function energyDrain(levels: 1 | 2): Special {
  const lost = levels === 1 ? "1 level" : `${levels} levels`;
  return special(`Energy drain (${lost})`, `A hit takes ${lost}, with no save. One who loses all rises as its kind.`);
}

/** Damage that needs no roll to hit, once the monster has hold. */
export function automatic(name: string, when: string, damage: string): Special {
  return special(name, `${when}: ${damage} damage, with no roll to hit.`, { damage });
}

export const clinging = (name: string, damage: string): Special =>
  automatic(name, "Each round after a hit, until one of the two is dead", damage);

export const swallow = (when: string, damage: string): Special =>
  automatic("Swallow", `It gulps a victim down ${when}. Blows from inside are at -4. Each round inside`, damage);

export const HUG = automatic("Hug", "When both claws hit one victim in a round", "2d8");

export const immune = (to: string, more = ""): Special => special("Immunity", `Immune to ${to}. ${more}`.trim());
export const surprise = (inSix: number, how: string): Special => special("Surprise", `${inSix} in 6, ${how}.`);
export const infravision = (feet: number): Special => special("Infravision", `It sees ${feet}' in the dark.`);
export const leader = (text: string): Special => special("Leaders", text);

export const MAGIC_ONLY = special("Proof against weapons", "Harmed only by magic.");
export const SILVER_ONLY = special("Proof against weapons", "Harmed only by silver or magic.");
export const UNDEAD = special("Undead", "Silent, and proof against poison and against magic that works on the mind.");
export const DAYLIGHT = special("Daylight", "It attacks at -1 under the open sun.");
export const CLIMBER = special("Climber", "Walls and ceilings are as good as floors to it.");
export const CHARGE = special("Charge", "After a run of 60' or more, its horns or tusks do double damage.");
export const TRAMPLE = special("Trample", "It tramples three rounds in four, at +4 against the man-sized or smaller.");
export const STAMPEDE = special("Stampede", "Twenty or more run down what is in the way, at +4 against the man-sized.");
export const SWOOP = special(
  "Swoop",
  "A dive on a surprised victim does double damage. On a roll of 18 or more it carries off what it can lift.",
);
export const RAT_DISEASE = special(
  "Disease (1 bite in 20)",
  "One bite in 20 calls for a save against poison. Of those who fail, one in four dies in 1d6 days, and the rest " +
    "are in bed for a month.",
);
export const INFECTION = special("Catch disease", "The save, for a bite that carries disease.", {
  save: "saveDeath",
  condition: "poisoned",
});
