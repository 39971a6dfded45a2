const KINDS = ["Goblin", "Bandit", "Giant Rat", "Skeleton", "Ogre", "Wolf", "Lizard Man"];
const SAVES = Object.fromEntries(["death", "wand", "paralysis", "breath", "spell"].map((key) => [key, { value: 14 }]));
const DESCRIPTION = "<p>It keeps to the dark, and fights only when it has the numbers.</p>".repeat(4);

interface Monster {
  number: number;
  name: string;
  ac: number;
  dice: number;
  hp: number;
}

function monsters(count: number): Monster[] {
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    name: KINDS[index % KINDS.length] ?? "",
    ac: 2 + (index % 8),
    dice: 1 + (index % 9),
    hp: 3 + (index % 31),
  }));
}

/** A module with a room for each monster. */
export function moduleText(count: number): string {
  const rooms = monsters(count).map(
    ({ number, name, ac, dice, hp }) =>
      `${number}. Cellar\n\nWater drips from the vault, and the door has swollen shut.\n\n` +
      `${name}: AC ${ac}; HD ${dice}; hp ${hp}; MV 120' (40'); #AT 2 claws/1 bite; D 1-3/1-3/1-8; Save F${dice}; ML 8; AL C.`,
  );
  return rooms.join("\n\n");
}

/** Old-School Essentials actors, each as a line of JSON. */
export function actorLines(count: number): string[] {
  return monsters(count).map(({ number, name, ac, dice, hp }) =>
    JSON.stringify({
      _id: String(number).padStart(16, "0"),
      name,
      type: "monster",
      system: {
        hp: { hd: `${dice}d8`, value: hp, max: hp },
        ac: { value: ac },
        thac0: { value: 20 - dice },
        saves: SAVES,
        details: { morale: 8, biography: DESCRIPTION },
      },
      items: ["Claw", "Bite", "Spear"].map((weapon) => ({
        name: weapon,
        type: "weapon",
        system: { damage: "1d6", melee: true, description: DESCRIPTION },
      })),
    }),
  );
}
