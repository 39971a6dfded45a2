import type { Monster } from "../entry.ts";
import { INFECTION, RAT_DISEASE } from "../specials.ts";

export const ANIMALS: Monster[] = [
  {
    name: "Giant Rat",
    stats: "AC 7; HD 1/2; MV 120, 60 swimming; SV F1; ML 8; AL N; NA 3d6 (3d10); TT C",
    attacks: "bite 1d3 + disease",
    about: "A dog-sized scavenger of cellars and crypts. It swims well and fears fire.",
    specials: [RAT_DISEASE, INFECTION],
  },
];
