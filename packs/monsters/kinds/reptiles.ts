import type { Monster } from "../entry.ts";
import { automatic, CLIMBER, infravision, POISON, slowPoison, special, surprise, swallow, VENOM } from "../specials.ts";

const FRENZY = special("Frenzy", "Blood or splashing draws it.");

export const REPTILES: Monster[] = [
  {
    name: "Caecilia",
    stats: "AC 6; HD 6; MV 60; SV F3; ML 9; AL N; NA 1d3 (1d3); TT B",
    attacks: "bite 1d8",
    about: "A blind, grey, legless amphibian, 30' long and mostly mouth.",
    size: 3,
    specials: [swallow("on a natural 19 or 20", "1d8")],
  },
  {
    name: "Crocodile",
    stats: "AC 5; HD 2; MV 90, 90 swimming; SV F1; ML 7; AL N; NA 0 (1d8); TT None",
    attacks: "bite 1d8",
    about: "A log with eyes, waiting where animals come to drink.",
    specials: [FRENZY],
  },
  {
    name: "Large Crocodile",
    stats: "AC 3; HD 6; MV 90, 90 swimming; SV F3; ML 7; AL N; NA 0 (1d4); TT None",
    attacks: "bite 2d8",
    about: "A 20' crocodile that overturns canoes.",
    size: 3,
    specials: [FRENZY],
  },
  {
    name: "Giant Crocodile",
    stats: "AC 1; HD 15; MV 90, 90 swimming; SV F8; ML 9; AL N; NA 0 (1d3); TT None",
    attacks: "bite 3d8",
    about: "A 50' survivor of an older world, a match for a small ship.",
    size: 4,
    specials: [FRENZY],
  },
  {
    name: "Draco Lizard",
    stats: "AC 5; HD 4+2; MV 120, 210 gliding; SV F3; ML 7; AL N; NA 1d4 (1d8); TT U",
    attacks: "bite 1d10",
    about: "A man-long lizard that glides down on webs of skin.",
  },
  {
    name: "Giant Gecko",
    stats: "AC 5; HD 3+1; MV 120; SV F2; ML 7; AL N; NA 1d6 (1d10); TT U",
    attacks: "bite 1d8",
    about: "A spotted night hunter that drops from the ceiling.",
    specials: [CLIMBER],
  },
  {
    name: "Horned Chameleon",
    stats: "AC 2; HD 5; MV 120; SV F3; ML 7; AL N; NA 1d3 (1d6); TT U",
    attacks: "bite 2d4 and horn 1d6 and tail + trip",
    about: "A 7' lizard that looks like whatever is behind it. Its tongue reels prey in from 5'.",
    specials: [
      surprise(5, "by changing colour"),
      special("Trip", "The victim is knocked down, and loses its attack that round.", { condition: "prone" }),
    ],
  },
  {
    name: "Giant Tuatara",
    stats: "AC 4; HD 6; MV 90; SV F4; ML 6; AL N; NA 1d2 (1d4); TT V",
    attacks: "2 claw 1d4 and bite 2d6",
    about: "A spiny, olive-green meat-eater, 8' from nose to tail.",
    size: 2,
    specials: [infravision(90)],
  },
  {
    name: "Spitting Cobra",
    stats: "AC 7; HD 1; MV 90; SV F1; ML 7; AL N; NA 1d6 (1d6); TT None",
    attacks: "spit to 6' + blindness or bite 1d3 + poison",
    about: "A small, pale snake that aims for the eyes.",
    specials: [
      special("Blindness", "Save against poison or be blind for good.", { ...VENOM, condition: "blind" }),
      slowPoison("1d10 turns"),
    ],
  },
  {
    name: "Pit Viper",
    stats: "AC 6; HD 2; MV 90; SV F1; ML 7; AL N; NA 1d8 (1d8); TT None",
    attacks: "bite 1d4 + poison",
    about: "A grey-green snake that strikes at warmth in the dark.",
    specials: [POISON, infravision(60), special("Quick", "It acts first in every round.")],
  },
  {
    name: "Giant Rattler",
    stats: "AC 5; HD 4; MV 120; SV F2; ML 8; AL N; NA 1d4 (1d4); TT U",
    attacks: "2 bite 1d4 + poison",
    about: "A 10' snake that gives fair warning. Its second bite comes at the end of the round.",
    specials: [slowPoison("1d6 turns")],
  },
  {
    name: "Rock Python",
    stats: "AC 6; HD 5; MV 90; SV F3; ML 8; AL N; NA 1d3 (1d3); TT U",
    attacks: "bite 1d4",
    about: "A 20' snake that bites only to get a grip.",
    size: 2,
    specials: [automatic("Squeeze", "As soon as its bite hits, and each round after", "2d4")],
  },
  {
    name: "Giant Toad",
    stats: "AC 7; HD 2+2; MV 90; SV F1; ML 6; AL N; NA 1d4 (1d4); TT None",
    attacks: "bite 1d4+1",
    about: "A hound-sized toad whose tongue drags in anything up to a dwarf from 15'.",
    specials: [surprise(3, "in woods or gloom"), swallow("on a natural 20, if it is small", "1d6")],
  },
];
