import type { Monster, Special } from "../entry.ts";
import { immune, MAGIC_ONLY, special } from "../specials.ts";

const golem = (...also: string[]): Special[] => [
  MAGIC_ONLY,
  immune([...also, "sleep", "charm"].join(", ") + " and hold", "No gas harms it."),
];
const SLEEPLESS = immune("sleep");

export const CONSTRUCTS: Monster[] = [
  {
    name: "Wood Golem",
    stats: "AC 7; HD 2+2; MV 120; SV F1; ML 12; AL N; NA 1 (1); TT None",
    attacks: "fist 1d8",
    about: "A crude, yard-high doll that clacks along on stiff legs, at -1 to initiative.",
    specials: [...golem(), special("Tinder", "Against fire it saves at -2, and takes 1 more from each die.")],
  },
  {
    name: "Bone Golem",
    stats: "AC 2; HD 8; MV 120; SV F4; ML 12; AL N; NA 1 (1); TT None",
    attacks: "4 weapon 1d6 or 2 large weapon 1d6",
    about: "A four-armed figure wired together from many skeletons. It can fight two foes at once.",
    specials: [...golem("fire", "cold", "lightning")],
  },
  {
    name: "Amber Golem",
    stats: "AC 6; HD 10; MV 180; SV F5; ML 12; AL N; NA 1 (1); TT None",
    attacks: "2 claw 2d6 and bite 2d10",
    about: "A great cat carved from amber, which never loses a trail and sees the invisible at 60'.",
    size: 2,
    specials: [...golem()],
  },
  {
    name: "Bronze Golem",
    stats: "AC 0; HD 20; MV 240; SV F10; ML 12; AL N; NA 1 (1); TT None",
    attacks: "fist 3d10 + heat",
    about: "A giant of hot metal, with fire for blood.",
    size: 3,
    specials: [
      ...golem("fire"),
      special("Heat", "Its fist burns for 1d10 more.", { damage: "1d10", nature: "fire" }),
      special("Molten blood", "Whoever wounds it with an edge saves against death or takes 2d6.", {
        save: "saveDeath",
        damage: "2d6",
        nature: "fire",
      }),
    ],
  },
  {
    name: "Crystal Living Statue",
    stats: "AC 4; HD 3; MV 90; SV F3; ML 11; AL L; NA 1d6 (1d6); TT None",
    attacks: "2 blow 1d6",
    about: "A glittering figure that steps down from its plinth.",
    specials: [SLEEPLESS],
  },
  {
    name: "Iron Living Statue",
    stats: "AC 2; HD 4; MV 30; SV F4; ML 11; AL N; NA 1d4 (1d4); TT None",
    attacks: "2 blow 1d8",
    about: "An iron sentry that keeps the blades that are stuck into it.",
    specials: [
      SLEEPLESS,
      special(
        "Seize weapon",
        "Whoever hits it with unenchanted metal saves against spells, or loses the weapon until the statue is dead.",
        { save: "saveSpells" },
      ),
    ],
  },
  {
    name: "Rock Living Statue",
    stats: "AC 4; HD 5; MV 60; SV F5; ML 11; AL C; NA 1d3 (1d3); TT None",
    attacks: "2 magma jet 2d6",
    about: "A shell of stone that squirts lava from its fingers.",
    specials: [SLEEPLESS],
  },
  {
    name: "Gargoyle",
    stats: "AC 5; HD 4; MV 90, 150 flying; SV F8; ML 11; AL C; NA 1d6 (2d4); TT C",
    attacks: "2 claw 1d3 and bite 1d6 and horn 1d4",
    about: "A winged, horned carving that was not there yesterday.",
    specials: [MAGIC_ONLY, immune("sleep and charm")],
  },
];
