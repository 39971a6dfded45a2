import type { Monster, Special } from "../entry.ts";
import { CHARM, HUG, leader, saveAt, SILVER_ONLY, special, surprise } from "../specials.ts";

function were(humanAc: number): Special[] {
  return [
    SILVER_ONLY,
    special("Human form", `As a human it has AC ${humanAc}, and any weapon hurts it.`),
    special(
      "Lycanthropy",
      "A human who loses over half their hit points to its teeth or claws becomes one in 2d12 days. Others die of it.",
    ),
    special("Kin", "It can call one or two beasts of its kind, which come in 1d4 rounds. Horses smell what it is."),
    special("Wolfsbane", "Struck with the herb, it saves against poison or runs."),
  ];
}

export const LYCANTHROPES: Monster[] = [
  {
    name: "Wererat",
    stats: "AC 7; HD 3; MV 120; SV F3; ML 8; AL C; NA 1d8 (2d8); TT C",
    attacks: "bite 1d4 or weapon 1d6",
    about: "A sewer schemer that talks, and holds a blade, in either shape.",
    specials: [...were(9), surprise(4, "from ambush")],
  },
  {
    name: "Werewolf",
    stats: "AC 5; HD 4; MV 180; SV F4; ML 8; AL C; NA 1d6 (2d6); TT C",
    attacks: "bite 2d4",
    about: "A neighbour by day, and one of a pack by night.",
    specials: [...were(9), leader("Five or more follow one of 5 HD and 30 hp, with +2 to damage.")],
  },
  {
    name: "Wereboar",
    stats: "AC 4; HD 4+1; MV 150; SV F4; ML 9; AL N; NA 1d4 (2d4); TT C",
    attacks: "tusks 2d6",
    about: "A quarrelsome brute in both of its shapes.",
    specials: [...were(9), special("Fury", "As a human it may rage: +2 to attack, and no retreat.")],
  },
  {
    name: "Weretiger",
    stats: "AC 3; HD 5; MV 150; SV F5; ML 9; AL N; NA 1d4 (1d4); TT C",
    attacks: "2 claw 1d6 and bite 2d6",
    about: "A soft-footed prowler, more curious than cruel.",
    size: 2,
    specials: [...were(9), surprise(4, "by stealth")],
  },
  {
    name: "Werebear",
    stats: "AC 2; HD 6; MV 120; SV F6; ML 10; AL N; NA 1d4 (1d4); TT C",
    attacks: "2 claw 2d4 and bite 2d8",
    about: "A thoughtful hermit, who may be a friend to the polite.",
    size: 2,
    specials: [...were(8), HUG],
  },
  {
    name: "Devil Swine",
    stats: "AC 3; HD 9; MV 180, 120 in human form; SV F9; ML 10; AL C; NA 1d3 (1d4); TT C",
    attacks: "gore 2d6 or weapon 1d6",
    about: "A fat, smiling host who is a man-eating hog after dark. It has 1d4-1 charmed servants.",
    size: 2,
    specials: [
      ...were(9),
      special(
        "Charm",
        "In place of an attack: save against spells at -2, or serve it.",
        { ...CHARM, ...saveAt(-2) },
        3,
      ),
    ],
  },
];
