import type { Monster } from "../entry.ts";
import {
  CHARGE,
  CHARM,
  CLIMBER,
  clinging,
  gaze,
  HUG,
  immune,
  innate,
  MAGIC_ONLY,
  paralysis,
  PETRIFICATION,
  POISON,
  slowPoison,
  special,
  STONE,
  surprise,
  swallow,
  SWOOP,
} from "../specials.ts";

const ROC = [
  SWOOP,
  special("Nest", "There its morale is 12. Half of all nests hold 1d6 eggs or chicks, which can be trained."),
];

function hellhound(dice: number): Monster {
  return {
    name: `Hellhound (${dice} HD)`,
    stats: `AC 4; HD ${dice}; MV 120; SV F${dice}; ML 9; AL C; NA 2d4 (2d4); TT C`,
    attacks: "bite 1d6",
    about: "A cunning, rust-red hound with a furnace in its throat.",
    specials: [
      special("Fire breath", `Two rounds in six, in place of its bite: ${dice}d6 to one victim. A save halves it.`, {
        save: "saveBreath",
        onSave: "half",
        damage: `${dice}d6`,
        nature: "fire",
      }),
      special("Fireproof", "Ordinary flame does it no harm, though magical fire does."),
      special("Keen senses", "Each round it has a 75% chance to find the invisible within 60'."),
    ],
  };
}

export const MONSTROSITIES: Monster[] = [
  {
    name: "Basilisk",
    stats: "AC 4; HD 6+1; MV 60; SV F6; ML 9; AL N; NA 1d6 (1d6); TT F",
    attacks: "bite 1d10 + petrification",
    about: "A sluggish, 10' lizard in a cave full of lifelike statues.",
    size: 2,
    specials: [PETRIFICATION, gaze("Fighting by mirror costs -1, and 2 times in 6 it sees itself and must save.")],
  },
  {
    name: "Blink Dog",
    stats: "AC 5; HD 4; MV 120; SV F4; ML 6; AL L; NA 1d6 (1d6); TT C",
    attacks: "bite 1d6",
    about: "A clever, loyal pack dog that is never quite where it was.",
    specials: [
      special("Blink", "It bites and is 1d4 × 10' away. When it acts first, its victim gets no blow in return."),
    ],
  },
  {
    name: "Carcass Crawler",
    stats: "AC 7; HD 3+1; MV 120; SV F2; ML 9; AL N; NA 1d3 (1d3); TT B",
    attacks: "8 tentacle + paralysis",
    about: "A many-legged, 9' grub that numbs its food with a beard of feelers.",
    size: 2,
    specials: [paralysis(), CLIMBER],
  },
  {
    name: "Chimera",
    stats: "AC 4; HD 9; MV 120, 180 flying; SV F9; ML 9; AL C; NA 1d2 (1d4); TT F",
    attacks: "2 claw 1d3 and goat horns 2d4 and lion bite 2d4 and dragon bite 3d4",
    about: "A goat, a lion and a dragon, sharing one winged body and one bad temper.",
    size: 2,
    specials: [
      special(
        "Fire breath",
        "Half the time, in place of the dragon's bite: 3d6 damage. A save halves it.",
        { save: "saveBreath", onSave: "half", damage: "3d6", nature: "fire", shape: "cone", size: 50, width: 10 },
        3,
      ),
    ],
  },
  {
    name: "Cockatrice",
    stats: "AC 6; HD 5; MV 90, 180 flying; SV F5; ML 7; AL N; NA 1d4 (1d8); TT D",
    attacks: "beak 1d6 + petrification",
    about: "A scrawny cockerel with a snake's tail, and the worst peck in the world.",
    specials: [PETRIFICATION],
  },
  {
    name: "Doppelganger",
    stats: "AC 5; HD 4; MV 90; SV F10; ML 10; AL C; NA 1d6 (1d6); TT E",
    attacks: "bite 1d12",
    about: "It wears the face of the last companion who went off alone.",
    specials: [
      immune("sleep and charm"),
      special("Mimic", "It copies any person of up to 7' that it has seen, and shows its own shape in death."),
    ],
  },
  {
    name: "Gorgon",
    stats: "AC 2; HD 8; MV 120; SV F8; ML 8; AL C; NA 1d2 (1d4); TT E",
    attacks: "gore 2d6",
    about: "A bull in iron scales, snorting a fog that turns flesh to rock.",
    size: 2,
    specials: [
      CHARGE,
      special("Petrifying breath", "In place of its horns: all in the cloud save or turn to stone.", {
        ...STONE,
        shape: "line",
        size: 60,
        width: 10,
      }),
    ],
  },
  {
    name: "Griffon",
    stats: "AC 5; HD 7; MV 120, 360 flying; SV F4; ML 8; AL N; NA 0 (2d8); TT E",
    attacks: "2 claw 1d4 and bite 2d8",
    about: "An eagle before and a lion behind. It must pass a morale check to leave a horse alone.",
    size: 2,
  },
  {
    name: "Harpy",
    stats: "AC 7; HD 3; MV 60, 150 flying; SV F3; ML 7; AL C; NA 1d6 (2d4); TT C",
    attacks: "2 claw 1d4 and weapon 1d6",
    about: "A filthy bird-woman with a lovely voice.",
    specials: [
      special(
        "Song",
        "Whoever hears it saves against spells, or goes to her. One save holds for the whole encounter.",
        CHARM,
      ),
      innate("Hard to enchant", "It saves at +2, which is counted in its rolls.", "saves", 2),
    ],
  },
  ...[3, 4, 5, 6, 7].map(hellhound),
  {
    name: "Hippogriff",
    stats: "AC 5; HD 3+1; MV 180, 360 flying; SV F2; ML 8; AL N; NA 0 (2d8); TT None",
    attacks: "2 claw 1d6 and bite 1d10",
    about: "Half eagle and half horse. It can be broken to the saddle, and hates a pegasus.",
    size: 2,
  },
  {
    name: "Manticore",
    stats: "AC 4; HD 6+1; MV 120, 180 flying; SV F6; ML 9; AL C; NA 1d2 (1d4); TT D",
    attacks: "2 claw 1d4 and bite 2d4 or 6 tail spike 1d6 to 180'",
    about: "A winged lion with a man's face, which trails travellers until they camp.",
    size: 2,
    specials: [special("Volleys", "Its 24 spikes make four volleys. Two spikes grow back each day.", undefined, 4)],
  },
  {
    name: "Medusa",
    stats: "AC 8; HD 4; MV 90; SV F4; ML 8; AL C; NA 1d3 (1d4); TT F",
    attacks: "snakes 1d6 + poison",
    about: "A hooded woman who asks the party to come a little closer.",
    specials: [
      slowPoison("1 turn"),
      gaze("Her image in a mirror is harmless to all but her."),
      innate("Hard to enchant", "She saves against spells at +2, which is counted in her rolls.", "saveSpells", 2),
    ],
  },
  {
    name: "Minotaur",
    stats: "AC 6; HD 6; MV 120; SV F6; ML 12; AL C; NA 1d6 (1d8); TT C",
    attacks: "gore 1d6 and bite 1d6 or weapon 1d6+2",
    about: "A bull-headed man-eater that knows every turn of its maze, and gives chase while it can see its prey.",
    size: 2,
  },
  {
    name: "Owl Bear",
    stats: "AC 5; HD 5; MV 120; SV F3; ML 9; AL N; NA 1d4 (1d4); TT C",
    attacks: "2 claw 1d8 and bite 1d8",
    about: "Eight feet of feathers, fur and fury, with a beak.",
    size: 2,
    specials: [HUG],
  },
  {
    name: "Purple Worm",
    stats: "AC 6; HD 15; MV 60; SV F8; ML 10; AL N; NA 1d2 (1d4); TT D",
    attacks: "bite 2d8 and sting 1d8 + poison",
    about: "A living tunnel, 100' long, with a mouth at one end and a sting at the other.",
    size: 4,
    specials: [POISON, swallow("on a natural 20 or a hit by 4 or more", "3d6")],
  },
  {
    name: "Small Roc",
    stats: "AC 4; HD 6; MV 60, 480 flying; SV F3; ML 8; AL L; NA 0 (1d12); TT I",
    attacks: "2 claw 1d4+1 and bite 2d6",
    about: "A mountain eagle as big as a horse, which mistrusts all but the lawful.",
    size: 2,
    specials: ROC,
  },
  {
    name: "Large Roc",
    stats: "AC 2; HD 12; MV 60, 480 flying; SV F6; ML 9; AL L; NA 0 (1d8); TT I",
    attacks: "2 claw 1d8 and bite 2d10",
    about: "A bird of the high peaks that feeds its chicks on cattle.",
    size: 4,
    specials: ROC,
  },
  {
    name: "Giant Roc",
    stats: "AC 0; HD 36; MV 60, 480 flying; SV F18; ML 10; AL L; NA 0 (1); TT I",
    attacks: "2 claw 3d6 and bite 8d6",
    about: "A bird whose shadow covers a village.",
    size: 6,
    specials: ROC,
  },
  {
    name: "Rust Monster",
    stats: "AC 2; HD 5; MV 120; SV F3; ML 7; AL N; NA 1d4 (1d4); TT None",
    attacks: "feeler + rust",
    about: "A plated scuttler that means no harm, and smells a fine suit of mail from far off.",
    specials: [
      special(
        "Rust",
        "Metal that it touches, or that hits it, crumbles. A magic item loses one plus, with a 10% chance for each plus to resist.",
      ),
    ],
  },
  {
    name: "Shadow",
    stats: "AC 7; HD 2+2; MV 90; SV F2; ML 12; AL C; NA 1d8 (1d12); TT F",
    attacks: "touch 1d4 + strength drain",
    about: "A patch of darkness with nothing to cast it. Clerics can't turn it.",
    specials: [
      MAGIC_ONLY,
      immune("sleep and charm"),
      surprise(5, "in dim light"),
      special("Strength drain", "A hit takes 1 STR for 8 turns. One who loses all becomes a shadow."),
    ],
  },
  {
    name: "Stirge",
    stats: "AC 7; HD 1; MV 30, 180 flying; SV F2; ML 9; AL N; NA 1d10 (3d12); TT L",
    attacks: "beak 1d3",
    about: "A feathered pest with a needle for a beak. Its first dive is at +2.",
    specials: [clinging("Drink blood", "1d3")],
  },
  {
    name: "Warp Beast",
    stats: "AC 4; HD 6; MV 150; SV F6; ML 8; AL N; NA 1d4 (1d4); TT D",
    attacks: "2 tentacle 2d4",
    about: "A black, six-legged cat with two whips on its shoulders, seen a yard from where it is.",
    size: 2,
    specials: [
      {
        name: "Not quite there",
        text: "Attacks on it are at -2 and it saves at +2. Both are counted, the first in its AC.",
        modifiers: [
          { target: "ac", value: 2 },
          { target: "saves", value: 2 },
        ],
      },
    ],
  },
];
