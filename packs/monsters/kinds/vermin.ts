import type { Figures } from "../../../src/classic/monsters/afflictions.ts";
import type { Monster } from "../entry.ts";
import { automatic, CLIMBER, clinging, immune, POISON, slowPoison, special, surprise, VENOM } from "../specials.ts";

const DANCE: Figures = {
  condition: "poisoned",
  duration: "2d6 turns",
  modifiers: [
    { target: "attack", value: -4 },
    { target: "ac", value: -4 },
  ],
};

function swarm(dice: number): Monster {
  return {
    name: `Insect Swarm (${dice} HD)`,
    stats: `AC 7; HD ${dice}; MV 30, 60 flying; SV NM; ML 11; AL N; NA 1 (1d3); TT None`,
    about: "A carpet or cloud of small, angry things, some 10' by 30'.",
    size: 3,
    specials: [
      automatic("Sting the armoured", "Each round inside it", "2"),
      automatic("Sting the unarmoured", "Each round inside it", "4"),
      special(
        "Countless",
        "Weapons do nothing to it, though swatting halves its damage. Fire, great cold, smoke and a sleep spell all work.",
      ),
    ],
  };
}

export const VERMIN: Monster[] = [
  {
    name: "Driver Ant",
    stats: "AC 3; HD 4; MV 180; SV F2; ML 7; AL N; NA 2d4 (4d6); TT U",
    attacks: "bite 2d6",
    about: "A man-long black ant, marching with a column that eats all in its way.",
    specials: [
      special("Relentless", "Once in melee its morale is 12."),
      special("Nuggets", "Three nests in ten hold 1d10 × 1,000 gp of gold."),
    ],
  },
  {
    name: "Killer Bee",
    stats: "AC 7; HD 1/2; MV 150 flying; SV F1; ML 9; AL N; NA 1d6 (5d6); TT Honey",
    attacks: "sting 1d3 + poison",
    about: "A foot-long bee that dies of its own sting. A hive's honey, eaten whole, heals 1d4 hp.",
    specials: [POISON, automatic("Lodged sting", "Each round until one is spent pulling it out", "1")],
  },
  {
    name: "Fire Beetle",
    stats: "AC 4; HD 1+2; MV 120; SV F1; ML 7; AL N; NA 1d8 (2d6); TT None",
    attacks: "bite 2d4",
    about: "A cave beetle with three glands that light 10', and go on glowing for 1d6 days once cut out.",
  },
  {
    name: "Oil Beetle",
    stats: "AC 4; HD 2; MV 120; SV F1; ML 8; AL N; NA 1d8 (2d6); TT None",
    attacks: "bite 1d6 and oil spray + blisters",
    about: "A yard-long burrower that squirts whatever troubles it.",
    specials: [
      special("Blisters", "The victim attacks at -2 for a day, or until a cure light wounds is spent on it.", {
        modifiers: [{ target: "attack", value: -2 }],
        duration: "24 hours",
      }),
    ],
  },
  {
    name: "Tiger Beetle",
    stats: "AC 3; HD 3+1; MV 150; SV F1; ML 9; AL N; NA 1d6 (2d4); TT U",
    attacks: "bite 2d6",
    about: "A striped hunter with jaws like shears.",
  },
  {
    name: "Cave Locust",
    stats: "AC 4; HD 2; MV 60, 180 flying; SV F2; ML 5; AL N; NA 2d10 (1d10); TT None",
    attacks: "bite 1d2 or jump 1d4 or spit to 10' + stench",
    about: "A stone-coloured cricket that panics, shrieks and leaps, often straight into someone.",
    specials: [
      immune("poison"),
      special(
        "Stench",
        "Its spit treats the target as AC 9. Save against poison or be too sick to act for a turn. Until it is washed off, so must all who come within 5'.",
        { ...VENOM, condition: "paralysed", duration: "1 turn" },
      ),
      special("Shriek", "Each round that it is alarmed, there is a 20% chance that something comes to look."),
    ],
  },
  {
    name: "Giant Centipede",
    stats: "AC 9; HD 1/2; MV 60; SV NM; ML 7; AL N; NA 2d4 (1d8); TT None",
    attacks: "bite + poison",
    about: "A foot of legs and venom, under every damp stone.",
    specials: [
      special("Poison", "Save against poison or be sick for ten days, fit only to walk at half speed.", {
        ...VENOM,
        condition: "poisoned",
        duration: "10 days",
      }),
    ],
  },
  {
    name: "Robber Fly",
    stats: "AC 6; HD 2; MV 90, 180 flying; SV F1; ML 8; AL N; NA 1d6 (2d6); TT U",
    attacks: "bite 1d8",
    about: "A patient, yard-long fly, striped like the killer bees that it eats. Their venom can't hurt it.",
    specials: [surprise(4, "from the shadows"), special("Leap", "It can spring 30' and bite.")],
  },
  ...[2, 3, 4].map(swarm),
  {
    name: "Giant Leech",
    stats: "AC 7; HD 6; MV 90; SV F3; ML 10; AL N; NA 0 (1d4); TT None",
    attacks: "bite 1d6",
    about: "An arm-long bloodsucker of the swamps, which must be killed to be got off.",
    specials: [clinging("Drink blood", "1d6")],
  },
  {
    name: "Rhagodessa",
    stats: "AC 5; HD 4+2; MV 150; SV F2; ML 9; AL N; NA 1d4 (1d6); TT U",
    attacks: "sucker + grab or bite 2d8",
    about: "A hairy, horse-sized cousin of the spider, with sticky forelegs.",
    size: 2,
    specials: [
      CLIMBER,
      special("Grab", "The victim is stuck fast, and next round the bite hits without a roll.", {
        condition: "entangled",
      }),
    ],
  },
  {
    name: "Giant Scorpion",
    stats: "AC 2; HD 4; MV 150; SV F2; ML 11; AL C; NA 1d6 (1d6); TT V",
    attacks: "2 claw 1d10 and sting 1d4 + poison",
    about: "A pony-sized scorpion that attacks whatever it sees.",
    size: 2,
    specials: [POISON, special("Grip", "If a claw hits, the sting is at +2.")],
  },
  {
    name: "Black Widow",
    stats: "AC 6; HD 3; MV 60, 120 in webs; SV F2; ML 8; AL N; NA 1d3 (1d3); TT U",
    attacks: "bite 2d6 + poison",
    about: "A glossy, 6' spider with a red mark, which keeps close to its web.",
    specials: [
      slowPoison("1 turn"),
      special(
        "Web",
        "Ordinary strength tears free in 2d4 turns. Fire clears it in two rounds, doing 1d6 to those caught.",
        { condition: "entangled", duration: "2d4 turns" },
      ),
    ],
  },
  {
    name: "Crab Spider",
    stats: "AC 7; HD 2; MV 120; SV F1; ML 7; AL N; NA 1d4 (1d4); TT U",
    attacks: "bite 1d8 + poison",
    about: "A webless spider that matches the ceiling, and lets go of it at the right moment.",
    specials: [slowPoison("1d4 turns", 2), surprise(4, "by changing colour"), CLIMBER],
  },
  {
    name: "Tarantella",
    stats: "AC 5; HD 4; MV 120; SV F2; ML 8; AL N; NA 1d3 (1d3); TT U",
    attacks: "bite 1d8 + poison",
    about: "A shaggy, enchanted spider whose bite starts a dance that others can't help joining.",
    specials: [
      special(
        "Poison (dancing)",
        "Save against poison or dance for 2d6 turns, at -4 to attacks and AC. After five turns a dancer drops, helpless.",
        { ...VENOM, ...DANCE },
      ),
      special(
        "Catching dance",
        "Whoever watches a dancer saves against spells or joins in, and stops when the first does.",
        { save: "saveSpells", ...DANCE, condition: "enchanted" },
      ),
    ],
  },
];
