import type { Figures } from "../../../src/classic/monsters/afflictions.ts";
import type { Monster, Special } from "../entry.ts";
import { POISON, special } from "../specials.ts";

const BY_HIT_POINTS: Figures = { save: "saveBreath", onSave: "half", scaling: "currentHp" };
const cone = (size: number): Figures => ({ ...BY_HIT_POINTS, shape: "cone", size, width: 30 });
const line = (size: number, width = 5): Figures => ({ ...BY_HIT_POINTS, shape: "line", size, width });
const CLOUD = line(50, 40);

function breath(name: string, figures: Figures, more = ""): Special {
  const text = `In place of its other attacks: damage equal to its current hit points. A save halves it. ${more}`;
  return special(name, text.trim(), figures, 3);
}

function habits(talks: number, sleeps: number): Special[] {
  return [
    special("Speech and spells", `${talks}% of them talk, and only those cast spells. The ones given are a sample.`),
    special(
      "Habits",
      `${sleeps}% are found asleep. It opens a fight with its breath, and can be beaten into surrender.`,
    ),
    special(
      "Own element",
      "Its own kind of breath, or less, does it no harm. It always saves against magic of that kind.",
    ),
  ];
}

const FIRST = ["Charm Person", "Magic Missile", "Detect Magic"];
const SECOND = ["Invisibility", "Web", "Mirror Image"];
const THIRD = ["Dispel Magic", "Hold Person", "Haste"];

function hydra(heads: number): Monster {
  return {
    name: `Hydra (${heads} heads)`,
    stats: `AC 5; HD ${heads}; MV 120; SV F${heads}; ML 9; AL N; NA 1 (1); TT B`,
    attacks: `${heads} bite 1d10`,
    about: "One squat, scaly body with a thicket of necks.",
    size: 3,
    hp: heads * 8,
    specials: [special("Heads", "Each has 8 hit points, so every 8 damage costs it one bite.")],
  };
}

export const DRAGONS: Monster[] = [
  {
    name: "White Dragon",
    stats: "AC 3; HD 6; MV 90, 240 flying; SV F6; ML 8; AL N; NA 1d4 (1d4); TT H",
    attacks: "2 claw 1d4 and bite 2d8",
    about: "The least of dragons, curled on its hoard in an ice cave.",
    size: 3,
    specials: [breath("Frost breath", { ...cone(80), nature: "cold" }), ...habits(10, 50)],
    spells: FIRST,
  },
  {
    name: "Black Dragon",
    stats: "AC 2; HD 7; MV 90, 240 flying; SV F7; ML 8; AL C; NA 1d4 (1d4); TT H",
    attacks: "2 claw 1d4+1 and bite 2d10",
    about: "A sullen dragon that lies up in swamps.",
    size: 3,
    specials: [breath("Acid breath", { ...line(60), nature: "acid" }), ...habits(20, 40)],
    spells: [...FIRST, "Sleep"],
  },
  {
    name: "Green Dragon",
    stats: "AC 1; HD 8; MV 90, 240 flying; SV F8; ML 9; AL C; NA 1d4 (1d4); TT H",
    attacks: "2 claw 1d6 and bite 3d8",
    about: "A sly dragon of the deep forest.",
    size: 3,
    specials: [breath("Chlorine breath", CLOUD), ...habits(30, 30)],
    spells: [...FIRST, ...SECOND],
  },
  {
    name: "Blue Dragon",
    stats: "AC 0; HD 9; MV 90, 240 flying; SV F9; ML 9; AL N; NA 1d4 (1d4); TT H",
    attacks: "2 claw 1d6+1 and bite 3d10",
    about: "A dragon of open skies, over desert and plain.",
    size: 3,
    specials: [breath("Lightning breath", { ...line(100), nature: "lightning" }), ...habits(40, 20)],
    spells: [...FIRST, "Sleep", ...SECOND, "ESP"],
  },
  {
    name: "Red Dragon",
    stats: "AC -1; HD 10; MV 90, 240 flying; SV F10; ML 10; AL C; NA 1d4 (1d4); TT H",
    attacks: "2 claw 1d8 and bite 4d8",
    about: "The dragon of the tales: vain, greedy and at home under a mountain.",
    size: 4,
    specials: [breath("Fire breath", { ...cone(90), nature: "fire" }), ...habits(50, 10)],
    spells: [...FIRST, ...SECOND, ...THIRD],
  },
  {
    name: "Gold Dragon",
    stats: "AC -2; HD 11; MV 90, 240 flying; SV F11; ML 10; AL L; NA 1d4 (1d4); TT H",
    attacks: "2 claw 2d4 and bite 6d6",
    about: "A just and learned dragon, which often goes about as a person or a beast.",
    size: 4,
    specials: [
      breath("Fire breath", { ...cone(90), nature: "fire" }),
      breath("Chlorine breath", CLOUD, "It has three breaths a day in all, of either kind."),
      ...habits(100, 5),
    ],
    spells: [...FIRST, "Sleep", ...SECOND, "ESP", ...THIRD, "Clairvoyance"],
  },
  {
    name: "Sea Dragon",
    stats: "AC 1; HD 8; MV 180 swimming, 180 gliding; SV F8; ML 9; AL N; NA 0 (1d4); TT H",
    attacks: "bite 3d8",
    about: "A finned, green dragon that can leap from the sea and glide for six rounds.",
    size: 3,
    specials: [
      special(
        "Venom spit",
        "In place of its bite, up to 100' away: save against breath or die.",
        { save: "saveBreath", nature: "poison", condition: "dead", shape: "circle", size: 10 },
        3,
      ),
      ...habits(20, 30),
    ],
    spells: [...FIRST, ...SECOND],
  },
  {
    name: "Dragon Turtle",
    stats: "AC -2; HD 30; MV 30, 90 swimming; SV F15; ML 10; AL C; NA 0 (1); TT H",
    attacks: "2 claw 1d8 and bite 1d6*10",
    about: "Sailors have landed on its shell and lit fires. Its hoard is the cargo of their ships.",
    size: 6,
    specials: [breath("Steam breath", line(90, 30))],
  },
  {
    name: "Wyvern",
    stats: "AC 3; HD 7; MV 90, 240 flying; SV F4; ML 9; AL C; NA 1d2 (1d6); TT E",
    attacks: "bite 2d8 and sting 1d6 + poison",
    about: "A two-legged, witless relation of dragons, with a barb on its tail.",
    size: 3,
    specials: [POISON],
  },
  ...[5, 6, 7, 8, 9, 10, 11, 12].map(hydra),
];
