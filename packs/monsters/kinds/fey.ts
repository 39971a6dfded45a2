import type { Monster } from "../entry.ts";
import { CHARM, saveAt, special, surprise } from "../specials.ts";

export const FEY: Monster[] = [
  {
    name: "Centaur",
    stats: "AC 5; HD 4; MV 180; SV F4; ML 8; AL N; NA 0 (2d10); TT A",
    attacks: "2 hoof 1d6 and weapon 1d6",
    about: "Half archer and half horse, with a village hidden deep in the woods.",
    size: 2,
  },
  {
    name: "Dryad",
    stats: "AC 5; HD 2; MV 120; SV F4; ML 6; AL N; NA 0 (1d6); TT D",
    about: "The shy spirit of one tree. She can step into it, and dies if it dies or she strays 240'.",
    specials: [
      special(
        "Charm",
        "Save against spells at -2, or walk into her tree and, unless rescued at once, be gone for good.",
        { ...CHARM, ...saveAt(-2) },
      ),
    ],
  },
  {
    name: "Nixie",
    stats: "AC 7; HD 1; MV 120; SV E1; ML 6; AL N; NA 0 (2d20); TT B",
    attacks: "weapon 1d4",
    about: "A little water spirit that takes guests and keeps them. Each can call a giant bass.",
    specials: [
      special(
        "Charm",
        "Ten cast it together. Save against spells or serve them for a year, breathing water by their gift.",
        { ...CHARM, duration: "365 days" },
      ),
    ],
  },
  {
    name: "Pixie",
    stats: "AC 3; HD 1; MV 90, 180 flying; SV E1; ML 7; AL N; NA 2d4 (1d4×10); TT R + S",
    attacks: "dagger 1d4",
    about: "A knee-high, winged trickster that must rest after three turns in the air.",
    specials: [
      special(
        "Unseen",
        "It stays invisible as it fights, and always surprises. It can't be attacked in the first round, and after that at -2.",
        { condition: "invisible" },
      ),
    ],
  },
  {
    name: "Sprite",
    stats: "AC 5; HD 1/2; MV 60, 180 flying; SV E1; ML 7; AL N; NA 3d6 (5d8); TT S",
    about: "A foot-tall flyer that wants nothing from a fight but a laugh.",
    specials: [
      special("Curse", "Five cast it together. Save against spells or suffer something ridiculous.", {
        save: "saveSpells",
        condition: "enchanted",
      }),
    ],
  },
  {
    name: "Treant",
    stats: "AC 2; HD 8; MV 60; SV F8; ML 9; AL L; NA 0 (1d8); TT C",
    attacks: "2 fist 2d6",
    about: "A slow-spoken shepherd of trees, 18' tall, that mistrusts anyone with a torch.",
    size: 3,
    specials: [
      surprise(3, "in a forest"),
      special("Wake trees", "Two trees within 60' fight as treants, and move 30' (10')."),
    ],
  },
  {
    name: "Unicorn",
    stats: "AC 2; HD 4; MV 240; SV F8; ML 7; AL L; NA 1d6 (1d8); TT None",
    attacks: "2 hoof 1d8 and horn 1d8",
    about: "A proud, horned horse that lets only a pure-hearted maiden near.",
    size: 2,
    specials: [special("Teleport", "Once a day, up to 360', with its rider.", undefined, 1)],
  },
  {
    name: "Pegasus",
    stats: "AC 6; HD 2+2; MV 240, 480 flying; SV F2; ML 8; AL L; NA 0 (1d12); TT None",
    attacks: "2 hoof 1d6",
    about: "A wary, winged horse. Raised from a foal, it will carry a lawful rider.",
    size: 2,
  },
];
