import type { Monster } from "../entry.ts";
import { CLIMBER, clinging, immune, paralysis, special, surprise, VENOM } from "../specials.ts";

const SEEP = special("Seep", "Any crack lets it through.");
const STILL = special("Can't dodge", "Every attack hits it: its AC of 9 only stands in for none.");

export const OOZES: Monster[] = [
  {
    name: "Black Pudding",
    stats: "AC 6; HD 10; MV 60; SV F5; ML 12; AL N; NA 1 (0); TT None",
    attacks: "touch 3d8",
    about: "A tarry mass that eats wood, metal and meat alike.",
    size: 2,
    specials: [
      immune("cold, lightning, acid and poison"),
      special("Splitting", "Nothing but fire hurts it. Any other hit splits off a pudding of 2 HD that does 1d8."),
      SEEP,
      CLIMBER,
    ],
  },
  {
    name: "Gelatinous Cube",
    stats: "AC 8; HD 4; MV 60; SV F2; ML 12; AL N; NA 1 (0); TT V",
    attacks: "touch 2d4 + paralysis",
    about: "A corridor-wide block of clear jelly, with coins hanging in it.",
    size: 2,
    specials: [paralysis(), immune("cold and lightning"), surprise(4, "by being all but clear")],
  },
  {
    name: "Grey Ooze",
    stats: "AC 8; HD 3; MV 10; SV F2; ML 12; AL N; NA 1 (1); TT None",
    attacks: "touch 2d8",
    about: "It looks like a wet patch of rock, until it strikes.",
    specials: [
      immune("fire and cold"),
      clinging("Acid", "2d8"),
      special("Eats armour", "A hit ruins plain armour at once, and magic armour in a turn."),
    ],
  },
  {
    name: "Green Slime",
    stats: "AC 9; HD 2; MV 3; SV F1; ML 12; AL N; NA 1 (0); TT None",
    attacks: "touch + slime",
    about: "A living drip that falls from above on the unwary.",
    specials: [
      STILL,
      immune("lightning, acid and poison", "Weapons do nothing: it takes fire or cold to hurt it."),
      special(
        "Slime",
        "It eats through wood or metal in 6 rounds. After 6 rounds on flesh, the victim is slime in 1d4 more. Burning it off splits the damage between the two.",
      ),
    ],
  },
  {
    name: "Ochre Jelly",
    stats: "AC 8; HD 5; MV 30; SV F3; ML 12; AL N; NA 1 (0); TT None",
    attacks: "touch 2d6",
    about: "A yellow-brown blob that dissolves all but stone and metal.",
    size: 2,
    specials: [
      immune("lightning, acid and poison"),
      special(
        "Splitting",
        "Nothing but fire or cold hurts it. A weapon or lightning makes 1d4+1 jellies of 2 HD that do half damage.",
      ),
      clinging("Acid", "2d6"),
      SEEP,
    ],
  },
  {
    name: "Shrieker",
    stats: "AC 7; HD 3; MV 9; SV F1; ML 12; AL N; NA 1d8 (0); TT None",
    about: "A man-high toadstool that screams at light within 60', or at movement within 30'.",
    specials: [special("Shriek", "It lasts 1d3 rounds, each with an even chance of drawing a monster in 2d6 rounds.")],
  },
  {
    name: "Yellow Mould",
    stats: "AC 9; HD 2; MV 0; SV F2; ML 12; AL N; NA 1d8 (1d4); TT None",
    attacks: "spores 1d6",
    about: "A dusty, golden fur on walls and chests. Each ten square feet is one creature.",
    specials: [
      STILL,
      immune("cold, lightning, acid and poison", "Weapons do nothing: it takes fire, and a torch does 1d4."),
      special("Choking cloud", "Half of all touches set it off. Save against death, or die within 6 rounds.", {
        ...VENOM,
        condition: "poisoned",
        shape: "cube",
        size: 10,
      }),
    ],
  },
];
