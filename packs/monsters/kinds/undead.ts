import type { Monster } from "../entry.ts";
import {
  CHARM,
  energyDrain,
  GHOUL_TOUCH,
  HOLD,
  MAGIC_ONLY,
  saveAt,
  SILVER_ONLY,
  special,
  UNDEAD,
} from "../specials.ts";

function vampire(dice: number): Monster {
  return {
    name: `Vampire (${dice} HD)`,
    stats: `AC 2; HD ${dice}; MV 120, 180 flying as a bat or mist; SV F${dice}; ML 11; AL C; NA 1d4 (1d6); TT F`,
    attacks: "touch 1d10 + energy drain",
    about: "A well-mannered corpse that keeps its looks on the blood of the living.",
    specials: [
      UNDEAD,
      MAGIC_ONLY,
      energyDrain(2),
      special("Charming gaze", "In place of its touch: save against spells at -2, or serve it.", {
        ...CHARM,
        ...saveAt(-2),
      }),
      special("Regeneration", "It regains 3 hp a round. At 0 hp it turns to mist and makes for its coffin."),
      special(
        "Shapes",
        "In a round it becomes a dire wolf, a giant bat or mist. As a human it calls rats, bats or wolves.",
      ),
      special(
        "Banes",
        "Garlic, mirrors and holy symbols hold it off. Sunlight, running water or a stake in the heart can end it.",
      ),
    ],
  };
}

export const UNDEAD_MONSTERS: Monster[] = [
  {
    name: "Skeleton",
    stats: "AC 7; HD 1; MV 60; SV F1; ML 12; AL C; NA 3d4 (3d10); TT None",
    attacks: "weapon 1d6",
    about: "Old bones, set walking by a spell and left with one order to obey.",
    specials: [UNDEAD],
  },
  {
    name: "Zombie",
    stats: "AC 8; HD 2; MV 60; SV F1; ML 12; AL C; NA 2d4 (4d6); TT None",
    attacks: "weapon 1d8",
    about: "A corpse that plods after intruders until it is hacked apart.",
    specials: [UNDEAD, special("Slow", "It acts last in every round.")],
  },
  {
    name: "Ghoul",
    stats: "AC 6; HD 2; MV 90; SV F2; ML 9; AL C; NA 1d6 (2d8); TT B",
    attacks: "2 claw 1d3 + paralysis and bite 1d3 + paralysis",
    about: "A stooping grave-robber, itself long dead, that likes its meat still warm.",
    specials: [UNDEAD, GHOUL_TOUCH],
  },
  {
    name: "Wight",
    stats: "AC 5; HD 3; MV 90; SV F3; ML 12; AL C; NA 1d6 (1d8); TT B",
    attacks: "touch + energy drain",
    about: "A barrow's tenant, with something cold and hungry looking out of its eyes.",
    specials: [UNDEAD, SILVER_ONLY, energyDrain(1)],
  },
  {
    name: "Wraith",
    stats: "AC 3; HD 4; MV 120, 240 flying; SV F4; ML 12; AL C; NA 1d4 (1d6); TT E",
    attacks: "touch 1d6 + energy drain",
    about: "A grudge that outlived its body, seen as a smear of grey in the air.",
    specials: [UNDEAD, SILVER_ONLY, energyDrain(1), special("Thin as air", "Halve the damage of a silver weapon.")],
  },
  {
    name: "Mummy",
    stats: "AC 3; HD 5+1; MV 60; SV F5; ML 12; AL C; NA 1d4 (1d12); TT D",
    attacks: "touch 1d12 + rot",
    about: "An embalmed noble who still keeps watch over the goods of the grave.",
    specials: [
      UNDEAD,
      special("Proof against weapons", "Harmed only by magic or fire. Halve all damage to it."),
      special("Rot", "Until magic cures it, the victim heals at a tenth of the usual rate, and not at all by spells."),
      special("Dread", "Whoever sees it saves, or can't move until it attacks or is out of sight.", HOLD),
    ],
  },
  {
    name: "Spectre",
    stats: "AC 2; HD 6; MV 150, 300 flying; SV F6; ML 11; AL C; NA 1d4 (1d8); TT E",
    attacks: "touch 1d8 + energy drain",
    about: "A bodiless lord of the dead, whose touch steals years.",
    specials: [UNDEAD, MAGIC_ONLY, energyDrain(2)],
  },
  ...[7, 8, 9].map(vampire),
];
