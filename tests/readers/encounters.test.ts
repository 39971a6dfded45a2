import { expect, test } from "vitest";
import { content } from "../../packs/monsters/index.ts";
import { translate } from "../../src/cli/english.ts";
import { ImportBatch } from "../../src/importing/batch.ts";

// The tables are model-written.

const compendium = content().documents.map(({ _id, name }) => ({ uuid: _id, name }));

async function read(text) {
  const batch = new ImportBatch({ translate });
  await batch.setText("pasted", text, async () => true);
  const tables = batch.tables(compendium).map(({ name, formula, rows, warnings }) => ({
    title: `${name} ${formula}`,
    warnings: warnings.map(translate),
    // "+" marks an actor of the import, and "@" one of the compendium.
    rows: rows.map(({ range, number, entry, listed, text }) =>
      [
        [...new Set(range)].join("-"),
        number,
        entry ? `+${entry.converted.actor.name}` : listed ? `@${listed.name}` : text,
      ]
        .filter(Boolean)
        .join(" "),
    ),
  }));
  return {
    tables,
    ...tables[0],
    actors: batch.entries.map(({ original }) => original.classic),
    problems: batch.problems.map((problem) => translate(problem.message)),
  };
}

const FIGURES = "AC 6; HD 1; #AT 1; D 1-6; ML 8";

test("R43 a list with stat lines, names and events", async () => {
  const { title, rows, warnings, problems, actors } = await read(`Wandering Monsters (1d10)
1. 1-4 Mire orcs (${FIGURES})
2–3. Sump rats (2d6): AC 7; HD 1/2; #AT 1;
D 1-3; ML 8
4 Bog skeletons, 1d6: ${FIGURES}
5) 2d4 kobolds arguing over a boot
6. A ghoul
7. 3 Eel-men (AC 5; HD 2; hp 9, 7, 4; D 1-8) led by a shaman (AC 7; HD 3; D 1-4)
8. The torches gutter.
9-10. No encounter`);
  expect([title, warnings, problems]).toEqual(["Wandering Monsters 1d10", [], []]);
  expect(rows).toEqual([
    ...["1 1d4 +Mire orcs", "2-3 2d6 +Sump rats", "4 1d6 +Bog skeletons", "5 2d4 @Kobold", "6 1 @Ghoul"],
    ...["7 3 +Eel-men", "7 1 +Shaman", "8 The torches gutter.", "9-10 No encounter"],
  ]);
  expect(actors[1]).toMatchObject({ ac: 7, morale: 8, appearing: "2d6" });
});

const CELLS = [
  ["Die Roll", "Monster", "No.", "AC", "HD", "Damage", "Move", "Save", "Morale"],
  ["1", "Lamp Thief", "1-8", "2", "1", "1-6", "60' (20')", "C1", "7"],
  ["2", "Beetle, Soot", "2-5", "4", "1+2", "2-8 + poison", "120' (40')", "F1", "9"],
  ["3-4", "Drain Goblin", "2-8", "6", "1-1", "1-6", "90' (30')", "NM", "7"],
  ["5", "Lizard Men", "1-3"],
  ["6", "No encounter"],
];

test.each([
  ["spaces", (cells) => cells.join(" ")],
  ["wide spaces", (cells) => cells.map((cell) => cell.padEnd(15)).join("")],
  ["tabs", (cells) => cells.join("\t")],
  ["commas", (cells) => cells.map((cell) => `"${cell}"`).join()],
  ["Markdown", (cells, index) => `| ${cells.join(" | ")} |${index === 0 ? "\n|---|---|" : ""}`],
])("R43 the Basic columns, parted by %s", async (_, line) => {
  const { title, rows, warnings, problems, actors } = await read(["LEVEL ONE", ...CELLS.map(line)].join("\n"));
  expect([title, warnings, problems]).toEqual(["LEVEL ONE 1d6", [], []]);
  expect(rows).toEqual([
    "1 1d8 +Lamp Thief",
    "2 1d4+1 +Beetle, Soot",
    "3-4 2d4 +Drain Goblin",
    "5 1d3 @Lizard Man",
    "6 No encounter",
  ]);
  expect(actors[1]).toMatchObject({
    ac: 4,
    hitDice: { dice: 1, plus: 2 },
    move: 40,
    morale: 9,
    items: [{ damage: "2d4" }],
  });
});

test("R43 names find the import's actors first, then the compendium's, and never a near miss", async () => {
  const { rows, warnings } = await read(`Random Encounters
d% Encounter
01-20 Goblins (2-8)
21-40 Beetle, Fire
41-60 1d2 owlbears
61-80 Gray ooze
81-90 1d4 wolf spiders
91-00 Rat, Plague

1. Gatehouse
Goblin: ${FIGURES}`);
  expect(rows).toEqual([
    "1-20 2d4 +Goblin",
    "21-40 @Fire Beetle",
    "41-60 1d2 @Owl Bear",
    "61-80 @Grey Ooze",
    "81-90 1d4 wolf spiders",
    "91-100 Rat, Plague",
  ]);
  expect(warnings).toEqual([expect.stringContaining("no monster called “wolf spiders”")]);
});

test("R43 gaps, overlaps and rows beyond the die are named", async () => {
  const { warnings } = await read("Wandering monsters, 2d4\n2-3 Orcs\n3-4 Goblins\n7-9 Kobolds");
  expect(warnings).toEqual([
    "No row covers 5-6 on 2d4.",
    "More than one row covers 3. They will come up together.",
    "2d4 never gives 9.",
  ]);
});

test("R43 the check's die is not the table's, a second table is its own, and rooms are no rows", async () => {
  const { tables, actors } = await read(`WANDERING MONSTERS
Roll 1d6 every second turn. On a 1, roll 1d4 on the table below.

1-2. Orcs
3-4. Stirges

Lower Caves (1d4)
1-3. Zombies
4. Nothing

5. Guard Room
Two guards: ${FIGURES}`);
  expect(tables.map(({ title, rows }) => [title, ...rows])).toEqual([
    ["WANDERING MONSTERS 1d4", "1-2 @Orc", "3-4 @Stirge"],
    ["Lower Caves 1d4", "1-3 @Zombie", "4 Nothing"],
  ]);
  expect(actors).toHaveLength(1);
});

test.each([
  `Wandering Monsters\nNone come here.\n\n1. Gate. Orc: ${FIGURES}\n\n2. Hall. Goblin: ${FIGURES}`,
  `Wandering Monsters\nCheck on 1d6 each turn.\n\nTHE CELLARS\n1. Gate. Orc: ${FIGURES}\n2. Hall. Goblin: ${FIGURES}`,
  "Rumours (1d4)\n1. A monster lives in the well.\n2. The miller lies.",
])("R43 other numbered lists are left alone: %j", async (text) => {
  expect((await read(text)).tables).toEqual([]);
});

test("R43 a row whose figures don't fit is not quietly taken from the compendium", async () => {
  const { rows, warnings } = await read(
    "Roll Monster No. AC HD Damage Move Save Morale\n1-3 Orc 1-8 6 1 1-6\n4 Nothing",
  );
  expect(rows[0]).toBe("1-3 Orc 1-8 6 1 1-6");
  expect(warnings).toEqual([expect.stringContaining("could not be read")]);
});

test("R43 a row with no name does not cut its table short", async () => {
  const { title, warnings } = await read("Roll,Monster,No.\n1-2,Orc,1-4\n3-4,Goblin,1-6\n5,,1-3\n6,Kobold,2-8");
  expect([title, warnings]).toEqual(["Wandering Monsters 1d6", [expect.stringContaining("Row 5")]]);
});
