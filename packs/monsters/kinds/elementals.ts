import type { Monster, Special } from "../entry.ts";
import { immune, MAGIC_ONLY, special, surprise } from "../specials.ts";

const RANKS = [
  { rank: "Lesser", ac: 2, dice: 8, damage: "1d8", size: 2 },
  { rank: "Intermediate", ac: 0, dice: 12, damage: "2d8", size: 2 },
  { rank: "Greater", ac: -2, dice: 16, damage: "3d8", size: 3 },
];

function elementals(element: string, move: string, about: string, prey: string, own: Special): Monster[] {
  return RANKS.map(({ rank, ac, dice, damage, size }) => ({
    name: `${element} Elemental (${rank})`,
    stats: `AC ${ac}; HD ${dice}; MV ${move}; SV F${dice}; ML 10; AL N; NA 1 (1); TT None`,
    attacks: `blow ${damage}`,
    about,
    size,
    specials: [
      MAGIC_ONLY,
      special("Heavier blow", `A hit on a creature ${prey} does 1d8 more.`, { damage: "1d8" }),
      own,
    ],
  }));
}

const SWEEP = special(
  "Sweep aside",
  "A creature of under 2 HD in the whirlwind's path saves against death or is flung away.",
  { save: "saveDeath", condition: "prone", mostHitDice: 1 },
);
const LANDBOUND = special("Stopped by water", "It can't cross a stream that is wider than itself.");
const GIFTS = special(
  "Conjuring",
  "Three times a day each: an illusion, a meal for twelve, lasting goods of cloth or wood, and short-lived goods of metal.",
);
const VANISH = special("Vanish", "It turns invisible.", { condition: "invisible" }, 3);
const aura = (name: string, nature: "fire" | "cold"): Special =>
  special(name, "Each round, everyone within 20' takes 1d8 damage.", { damage: "1d8", nature });

export const ELEMENTALS: Monster[] = [
  ...elementals("Air", "360 flying", "A whirlwind with a will, and a grudge against its summoner.", "in flight", SWEEP),
  ...elementals("Earth", "60", "A heap of soil and rock that has stood up.", "on the ground", LANDBOUND),
  ...elementals("Fire", "120", "A roaring pillar of flame that goes where it is sent.", "of cold", LANDBOUND),
  ...elementals(
    "Water",
    "60, 180 swimming",
    "A wave that never breaks until it chooses to.",
    "in water",
    special("Bound to water", "It stays within 60' of water."),
  ),
  {
    name: "Djinni",
    stats: "AC 5; HD 7+1; MV 90, 240 flying; SV F14; ML 12; AL N; NA 1 (1); TT None",
    attacks: "fists 2d8",
    about: "A tall, cloudy spirit of the air, free with marvels. It can turn to mist three times a day.",
    size: 2,
    specials: [
      MAGIC_ONLY,
      special(
        "Whirlwind",
        "The change takes five rounds. Everyone in its path takes 2d6 damage.",
        { damage: "2d6" },
        3,
      ),
      SWEEP,
      VANISH,
      GIFTS,
    ],
  },
  {
    name: "Efreeti",
    stats: "AC 3; HD 10; MV 90, 240 flying; SV F15; ML 12; AL C; NA 1 (1); TT None",
    attacks: "fists 2d8 or flaming fists 3d8",
    about: "A smouldering spirit that can be bound for 101 days, and twists every order.",
    size: 2,
    specials: [
      MAGIC_ONLY,
      special(
        "Fire magic",
        "Three times a day each: a wall of fire, and three rounds as a pillar of flame, with flaming fists.",
      ),
      VANISH,
      GIFTS,
    ],
  },
  {
    name: "Invisible Stalker",
    stats: "AC 3; HD 8; MV 120; SV F8; ML 12; AL N; NA 1 (1); TT None",
    attacks: "blow 4d4",
    about: "An unseen hunter from another plane, called up for one errand. It never loses a trail.",
    specials: [
      surprise(5, "against those who can't see the invisible"),
      special("Unseen", "It is invisible by nature.", { condition: "invisible" }),
    ],
  },
  {
    name: "Flame Salamander",
    stats: "AC 2; HD 8; MV 120; SV F8; ML 8; AL N; NA 1d4+1 (2d4); TT F",
    attacks: "2 claw 1d4 and bite 1d8",
    about: "A clever, glowing serpent with legs, which basks in volcanoes.",
    size: 2,
    specials: [MAGIC_ONLY, immune("fire"), aura("Heat", "fire")],
  },
  {
    name: "Frost Salamander",
    stats: "AC 3; HD 12; MV 120; SV F12; ML 9; AL C; NA 1d3 (1d3); TT E",
    attacks: "4 claw 1d6 and bite 2d6",
    about: "A six-legged, blue-white lizard that brings the winter with it.",
    size: 2,
    specials: [MAGIC_ONLY, immune("cold"), aura("Chill", "cold")],
  },
];
