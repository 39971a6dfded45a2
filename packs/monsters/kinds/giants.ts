import type { Monster } from "../entry.ts";
import { immune, innate, special } from "../specials.ts";

export const GIANTS: Monster[] = [
  {
    name: "Ogre",
    stats: "AC 5; HD 4+1; MV 90; SV F4; ML 10; AL C; NA 1d6 (2d6); TT C + 1,000 gp",
    attacks: "club 1d10",
    about: "A 9' glutton in stinking hides. Away from home its sack holds 1d6 × 100 gp.",
    size: 2,
  },
  {
    name: "Troll",
    stats: "AC 4; HD 6+3; MV 120; SV F6; ML 10; AL C; NA 1d8 (1d8); TT D",
    attacks: "2 talon 1d6 and bite 1d10",
    about: "A gaunt, rubbery man-eater that picks up its own limbs and puts them back on.",
    size: 2,
    specials: [
      special(
        "Regeneration",
        "It regains 3 hp a round, from the third round after it is hurt. Slain, it rises in 2d6 rounds.",
      ),
      special(
        "Fire and acid",
        "Their wounds don't close, and only they can finish it. Faced with them, its morale is 8.",
      ),
    ],
  },
  {
    name: "Hill Giant",
    stats: "AC 4; HD 8; MV 120; SV F8; ML 8; AL C; NA 1d4 (2d4); TT E + 5,000 gp",
    attacks: "weapon 2d8",
    about: "A dull, hairy lout, 12' tall, that helps itself from farms.",
    size: 2,
  },
  {
    name: "Stone Giant",
    stats: "AC 4; HD 9; MV 120; SV F9; ML 9; AL N; NA 1d2 (1d6); TT E + 5,000 gp",
    attacks: "weapon 3d6 or boulder 3d6 to 300'",
    about: "A grey cave-dweller, 14' tall. Half of them keep cave bears.",
    size: 2,
  },
  {
    name: "Frost Giant",
    stats: "AC 4; HD 10+1; MV 120; SV F10; ML 9; AL C; NA 1d2 (1d4); TT E + 5,000 gp",
    attacks: "weapon 4d6 or boulder 3d6 to 200'",
    about: "A pale reaver, 18' tall, whose hall above the snow line is guarded by wolves or white bears.",
    size: 3,
    specials: [immune("cold")],
  },
  {
    name: "Fire Giant",
    stats: "AC 4; HD 11+2; MV 120; SV F11; ML 9; AL C; NA 1d2 (1d3); TT E + 5,000 gp",
    attacks: "weapon 5d6 or boulder 3d6 to 200'",
    about: "A red-skinned smith, 16' tall, with hellhounds or hydras at its gate.",
    size: 3,
    specials: [immune("fire")],
  },
  {
    name: "Cloud Giant",
    stats: "AC 4; HD 12+3; MV 120; SV F12; ML 10; AL N; NA 1d2 (1d3); TT E + 5,000 gp",
    attacks: "weapon 6d6 or boulder 3d6 to 200'",
    about: "A haughty recluse, 20' tall, that lives among the peaks with its hawks.",
    size: 3,
    specials: [special("Keen senses", "It is surprised only 1 time in 6.")],
  },
  {
    name: "Storm Giant",
    stats: "AC 2; HD 15; MV 150; SV F15; ML 10; AL L; NA 1 (1d3); TT E + 5,000 gp",
    attacks: "weapon 8d6",
    about: "A bronze-skinned lord of the weather, 22' tall. It can raise a storm in a turn.",
    size: 3,
    specials: [
      immune("lightning"),
      special(
        "Thunderbolt",
        "In a storm, once in five rounds: damage equal to its current hit points. A save against spells halves it.",
        {
          save: "saveSpells",
          onSave: "half",
          scaling: "currentHp",
          nature: "lightning",
          shape: "bolt",
          size: 60,
          width: 5,
        },
      ),
    ],
  },
  {
    name: "Cyclops",
    stats: "AC 5; HD 13; MV 90; SV F13; ML 9; AL C; NA 1 (1d4); TT E + 5,000 gp",
    attacks: "club 3d10 or rock 3d6 to 200'",
    about: "A one-eyed herdsman, 20' tall and easily fooled.",
    size: 3,
    specials: [
      innate("One eye", "It attacks at -2, which is counted in its rolls.", "attack", -2),
      special("Curse", "One cyclops in 20 can do this, once a week. Save against spells; the GM picks the curse.", {
        save: "saveSpells",
        condition: "enchanted",
      }),
    ],
  },
];
