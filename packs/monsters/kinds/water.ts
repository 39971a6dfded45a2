import type { Monster } from "../entry.ts";
import { automatic, HOLD, POISON, slowPoison, special, swallow, VENOM } from "../specials.ts";

const BLOOD = special("Frenzy", "It smells blood at 300', and then checks no morale.");
const TERMITE = [
  special("Stun", "Out of water, once a turn: save against poison or be stunned for a turn.", {
    ...VENOM,
    condition: "paralysed",
    duration: "1 turn",
  }),
  special("Wood-eater", "Each does 1d3 damage to a hull and drops off. Under water it flees behind ink."),
];
const INK = special("Ink", "It flees behind a black cloud, at three times its speed.");

export const WATER: Monster[] = [
  {
    name: "Giant Crab",
    stats: "AC 2; HD 3; MV 60; SV F2; ML 7; AL N; NA 1d2 (1d6); TT None",
    attacks: "2 pincer 2d6",
    about: "An armoured beachcomber that takes all movement for food.",
    size: 2,
  },
  {
    name: "Giant Bass",
    stats: "AC 7; HD 2; MV 120 swimming; SV F1; ML 8; AL N; NA 0 (2d4); TT None",
    attacks: "bite 1d6",
    about: "A timid fish, unless what passes is no bigger than a halfling.",
  },
  {
    name: "Giant Catfish",
    stats: "AC 4; HD 8+3; MV 90 swimming; SV F4; ML 8; AL N; NA 0 (1d2); TT None",
    attacks: "bite 2d8 and 4 feeler 1d4",
    about: "A pale, 15' bottom-feeder that rises out of the mud.",
    size: 3,
  },
  {
    name: "Giant Piranha",
    stats: "AC 6; HD 3+3; MV 150 swimming; SV F2; ML 7; AL N; NA 0 (2d4); TT None",
    attacks: "bite 1d8",
    about: "A 5' river fish. Eight can feed on one swimmer at a time.",
    specials: [special("Frenzy", "With blood in the water it checks no morale.")],
  },
  {
    name: "Giant Rockfish",
    stats: "AC 7; HD 5+5; MV 180 swimming; SV F3; ML 8; AL N; NA 0 (2d4); TT None",
    attacks: "4 spine 1d4 + poison",
    about: "A lump of reef that turns out to have spines. All four hit anyone who takes hold of it.",
    specials: [POISON, special("Disguise", "Seven times in ten it is taken for a rock.")],
  },
  {
    name: "Giant Sturgeon",
    stats: "AC 0; HD 10+2; MV 180 swimming; SV F5; ML 9; AL N; NA 0 (1); TT None",
    attacks: "bite 2d10",
    about: "A plated, 30' fish with a bad temper.",
    size: 4,
    specials: [
      swallow("on a natural 18 or more", "2d6"),
      special("Smother", "One who is swallowed saves against death or can't move.", {
        save: "saveDeath",
        nature: "paralysis",
        condition: "paralysed",
      }),
    ],
  },
  {
    name: "Giant Octopus",
    stats: "AC 7; HD 8; MV 90 swimming; SV F4; ML 7; AL N; NA 0 (1d2); TT None",
    attacks: "8 tentacle 1d3 and bite 1d6",
    about: "Eight arms in a sea cave, never far from a harbour.",
    size: 3,
    specials: [
      automatic("Squeeze", "Each round, for each arm that has hit", "1d3"),
      special("Arms", "Each one that holds gives its victim -1 to attack. A cut of 6 or more severs it."),
      INK,
    ],
  },
  {
    name: "Sea Serpent",
    stats: "AC 5; HD 6; MV 150 swimming; SV F3; ML 8; AL N; NA 0 (2d6); TT None",
    attacks: "bite 2d6",
    about: "A finned serpent that can lunge 20' out of the waves.",
    size: 3,
    specials: [
      special("Coils", "In place of a bite it crushes a boat no longer than itself, for 1d10 hull damage a round."),
    ],
  },
  {
    name: "Sea Snake",
    stats: "AC 6; HD 3; MV 90 swimming; SV F2; ML 7; AL N; NA 1d8 (1d8); TT None",
    attacks: "bite 1 + poison",
    about: "A swimming snake whose bite, half the time, isn't even felt.",
    specials: [
      slowPoison("1d4+3 turns"),
      special("Stubborn venom", "Once it is felt, in the last turn, neutralize poison fails one time in four."),
    ],
  },
  {
    name: "Bull Shark",
    stats: "AC 4; HD 2; MV 180 swimming; SV F1; ML 7; AL N; NA 0 (3d6); TT None",
    attacks: "bite 2d4 or ram + stun",
    about: "A brown shark that butts its prey senseless before it bites.",
    specials: [
      BLOOD,
      special("Stun", "Save against paralysis or be stunned for 3 rounds.", { ...HOLD, duration: "3 rounds" }),
    ],
  },
  {
    name: "Mako Shark",
    stats: "AC 4; HD 4; MV 180 swimming; SV F2; ML 7; AL N; NA 0 (2d6); TT None",
    attacks: "bite 2d6",
    about: "A fast, blue shark that ignores a swimmer, until it doesn't.",
    size: 2,
    specials: [BLOOD],
  },
  {
    name: "Great White Shark",
    stats: "AC 4; HD 8; MV 180 swimming; SV F4; ML 7; AL N; NA 0 (1d4); TT None",
    attacks: "bite 2d10",
    about: "Thirty feet of appetite, enough to sink a rowing boat.",
    size: 3,
    specials: [BLOOD],
  },
  {
    name: "Giant Squid",
    stats: "AC 7; HD 6; MV 120 swimming; SV F3; ML 7; AL N; NA 0 (1d4); TT V",
    attacks: "8 small tentacle 1d4 and 2 large tentacle 1d4 and beak 1d10",
    about: "A ten-armed horror of the deep that picks sailors off the deck.",
    size: 3,
    specials: [
      automatic("Squeeze", "Each round, for each arm that has hit", "1d4"),
      special(
        "Arms",
        "A cut of 6 severs a small one, and of 10 a large. Against a hull each large arm does 1d10, and the beak 2.",
      ),
      INK,
    ],
  },
  {
    name: "Swamp Termite",
    stats: "AC 4; HD 1+1; MV 90 swimming; SV F1; ML 10; AL N; NA 0 (1d4); TT None",
    attacks: "bite 1d3 or spray + stun",
    about: "A small, swimming borer that ruins punts and piers.",
    specials: TERMITE,
  },
  {
    name: "Freshwater Termite",
    stats: "AC 6; HD 2+1; MV 120 swimming; SV F2; ML 8; AL N; NA 0 (1d3); TT None",
    attacks: "bite 1d4 or spray + stun",
    about: "A swimming borer that fastens under river boats.",
    specials: TERMITE,
  },
  {
    name: "Saltwater Termite",
    stats: "AC 5; HD 4; MV 180 swimming; SV F3; ML 11; AL N; NA 0 (1d6+1); TT None",
    attacks: "bite 1d6 or spray + stun",
    about: "The largest of the swimming borers, dreaded on long voyages.",
    specials: TERMITE,
  },
  {
    name: "Killer Whale",
    stats: "AC 6; HD 6; MV 240 swimming; SV F3; ML 10; AL N; NA 0 (1d6); TT V",
    attacks: "bite 1d20",
    about: "A black and white hunter of cold seas.",
    size: 4,
    specials: [swallow("on a natural 20, if it is no bigger than a halfling", "1d6")],
  },
  {
    name: "Narwhal",
    stats: "AC 7; HD 12; MV 180 swimming; SV F12; ML 8; AL L; NA 0 (1d4); TT Horn",
    attacks: "bite 1d8 and horn 2d6",
    about: "A wise whale of the north. Its horn fetches 1d6 × 1,000 gp.",
    size: 3,
  },
  {
    name: "Sperm Whale",
    stats: "AC 6; HD 36; MV 180 swimming; SV F15; ML 7; AL N; NA 0 (1d3); TT V",
    attacks: "bite 3d20",
    about: "The greatest hunter in the sea, 60' long.",
    size: 6,
    specials: [
      swallow("on a hit by 4 or more", "3d6"),
      special("Ram", "One in ten attacks a ship, for 6d6 hull damage."),
    ],
  },
];
