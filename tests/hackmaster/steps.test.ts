import { describe, expect, test } from "vitest";
import { balanceOf } from "../../src/hackmaster/character.ts";
import { answered, questionsIn, rollOpen, workThrough } from "../../src/hackmaster/index.ts";
import { Tables } from "../../src/hackmaster/tables/index.ts";
import { stateOf, withPageSeen } from "../../src/hackmaster/views/session.ts";
import { formattedScores, tasksIn, worksheetData, worksheetPage } from "../../src/hackmaster/worksheet.ts";
import { pagesHtml } from "../../src/paper/html.ts";
import { pagesMarkdown } from "../../src/paper/markdown.ts";
import { diceRange } from "../../src/rules/dice/dice.ts";
import { t } from "../support/creatures.ts";
import { ELF, madeUpTables, openIds, said, subject, subjectIn, worked } from "./support.ts";

const lowest = () => async (formula) => diceRange(formula)[0];
const CHOICES = { skills: "Swimming\nOrigami: 4", equipment: "Rope x2", laterMoney: "100" };

async function rolled(who, answers = {}, tables = new Tables()) {
  const progress = await rollOpen({ subject: who, answers, log: [] }, tables, lowest);
  return { progress, ...workThrough(progress, tables) };
}

describe("the character, as it is read", () => {
  test("has its kind of elf, its magic and its spells", () => {
    expect(subjectIn(ELF)).toMatchObject({
      race: "grey elf",
      exceptionalStrength: 76,
      xp: 150_000,
      gear: expect.arrayContaining([
        { name: "long sword +2", quantity: 1, isMagic: true },
        { name: "potion of healing", quantity: 1, isMagic: true },
        { name: "backpack", quantity: 1, isMagic: false },
      ]),
      spells: [{ name: "magic missile" }, { name: "shield" }, { name: "fireball" }],
    });
  });

  test.each([
    ["a.txt", "Zil (5th level drow thief): AC 6; hp 20; STR 9, DEX 17, CHA 10, COM 15", "drow", 15],
    ["a.txt", "Name: Tor\nRace: Wild Elf\nClass: Fighter 3\nAC 6\nhp 20\nSTR 16\nComeliness: 9", "wild elf", 9],
    ["a.txt", "Sel (4th level half-elf ranger): AC 5; hp 30. She hates the drow.", "half-elf", undefined],
    ["a.txt", "Fen (3rd level elf thief): AC 7; hp 11. He once robbed a grey elf.", "elf", undefined],
    ["a.txt", "Grel (3rd level fighter): AC 4; hp 20", "", undefined],
    ["a.txt", "Tam Drow (3rd level elf thief): AC 4; hp 20", "elf", undefined],
    ["a.txt", "Dark Elf Captain: F5; AC 2; hp 30", "dark elf", undefined],
    ["a.txt", "Name: Svi\nRace: Deep Gnome\nClass: Fighter 3\nAC 6\nhp 20", "deep gnome", undefined],
    ["a.csv", "Name,Race,Class,Level,AC,HP,Notes\nDi,Elf,Fighter,2,9,14,killed a drow", "elf", undefined],
    ["a.csv", "Name,Race,Class,Level,AC,HP,Notes\nAl,Human,Thief,2,9,9,hates a half-ogre", "human", undefined],
    [
      "a.json",
      '{"name":"Jo","race":"Elf","subrace":"Grey","class":"Thief","level":2,"ac":4,"hp":9}',
      "grey elf",
      undefined,
    ],
    ["a.csv", "Name,Race,Class,Level,AC,HP,STR,COM\nIla,Gray Elf,Mage,5,9,14,8,16", "gray elf", 16],
    [
      "a.json",
      '{"name":"Vex","race":"Half-Dragon","class":"Fighter","level":2,"ac":4,"hp":12}',
      "half-dragon",
      undefined,
    ],
  ])("%s %j", (file, content, race, com) => {
    const read = subjectIn(content, file);
    expect([read.race, read.abilities.com]).toEqual([race, com]);
  });
});

test("step 1: a race that can't convert is told so, and nothing is rolled for it", async () => {
  const { made, progress } = await rolled(subject({ race: "half-dragon" }));
  expect([t(made.refusal), progress.log]).toEqual([expect.stringContaining("half-dragon can't be converted"), []]);
});

test.each([
  ["lizard man", undefined, "no race called"],
  ["deep gnome", "gnome", "no race called"],
  ["valley elf", "elf", "no race called"],
  ["", "human", "names no race"],
])("step 1: the race %j is offered %s, and is left to check", (race, offered, warning) => {
  const { made, steps } = worked(subject({ race }));
  expect(made.race).toBe(offered);
  expect(tasksIn(steps).map(({ text }) => t(text))).toContainEqual(expect.stringContaining(warning));
});

test("what is only assumed is left to do, until a table or an answer settles it", async () => {
  const assumed = async (...given) =>
    tasksIn((await rolled(subjectIn(ELF), ...given)).steps)
      .map(({ text }) => t(text))
      .filter((text) => /proficiency slot|keep their names/.test(text));
  const answers = { "level/fighter/75000": "7", "level/magic-user/75000": "7", "itemBecomes/long sword +2": "Sword" };
  expect(await assumed(answers)).toEqual([
    expect.stringContaining("Fighter, Magic-user"),
    expect.stringMatching(/item: potion of healing\.$/),
  ]);
  expect(await assumed({}, madeUpTables())).toEqual([]);
});

test.each([
  ["18/76", "18/88"],
  ["17", "15/70"],
  ["17/76", undefined],
])("step 2: a sheet with no scores is given STR %s, which becomes %s", (typed, score) => {
  const { made } = worked(subject({ abilities: { str: undefined } }), { "old/str": typed, "p/str/1d100": "40" });
  expect(formattedScores(made.racialScores).str).toBe(score);
});

test("step 5: one roll on each table is a guess", () => {
  const marks = (answers) => worked(subject(), answers, madeUpTables()).steps[4].entries[0].marks;
  expect([marks({}), marks({ "quirks/Quirks": "1" })]).toEqual([["guessed"], []]);
});

test("step 6: a final score is on the worksheet while the levels are unknown", async () => {
  const result = await rolled(subject(), { "final/str/10/01": "12/50" });
  expect(worksheetPage(result.progress, result, t).blocks[1].rows).toContainEqual([
    "STR",
    "10",
    "? (12/50 at first level)",
  ]);
});

test.each([
  [350, undefined],
  [16_000, 16_000],
])("step 11: a fifth-level fighter's %i points give %s, since a stat block may state its award", (xp, carried) => {
  expect(worked(subject({ xp, classes: [{ name: "fighter", level: 5 }] })).made.classes[0].xp).toBe(carried);
});

test("step 16: every one of several items counts towards the cap", () => {
  const who = subjectIn(
    "Odo (F3): AC 4; hp 20.\nEquipment: 3 potions of healing, pair of boots of levitation, pair of boots, 10 foot pole.",
  );
  expect(worked(who, { "itemValue/potions of healing": "200" }).made.magicItems).toMatchObject([
    { was: "potions of healing ×3", points: 600 },
    { was: "pair of boots of levitation" },
  ]);
});

test("step 1: a Basic elf is offered its nearest AD&D race and classes, with a warning", () => {
  const result = worked(subject({ edition: "bx", race: "", classes: [{ name: "elf", level: 4 }] }));
  expect([result.made.race, result.made.classes.map(({ name }) => name)]).toEqual(["elf", ["fighter", "magic-user"]]);
  expect(said(result, 1)).toEqual([expect.stringContaining("B/X character"), expect.stringContaining("[recalled]")]);
});

test("with no tables it asks for each figure that the project lacks, names the book, and invents none", async () => {
  const { steps, made } = await rolled(subjectIn(ELF));
  expect(made).toMatchObject({ hp: undefined, honor: undefined, age: undefined, scores: {} });
  expect([balanceOf(made.points), balanceOf(made.money)]).toEqual([undefined, undefined]);
  expect(tasksIn(steps).map(({ text }) => t(text))).toEqual(
    expect.arrayContaining([
      expect.stringContaining("(HackMaster Player's Handbook, Table 2C, or a class book)"),
      "Building Points for the race, Grey elf (HackMaster Player's Handbook)",
      expect.stringMatching(/history tables.*chapter 4/),
      expect.stringMatching(/quirks and flaws.*chapter 6/),
      "Fighter level at 75000 experience points (HackMaster Player's Handbook)",
      "EP value of one long sword +2 (HackMaster Game Master's Guide)",
    ]),
  );
});

describe("with the GM's tables", () => {
  const elf = (answers = {}, tables = {}) => rolled(subjectIn(ELF), { ...CHOICES, ...answers }, madeUpTables(tables));

  test("only the player's own choices are left to give", async () => {
    expect(openIds(await rolled(subjectIn(ELF), {}, madeUpTables()))).toEqual(Object.keys(CHOICES));
  });

  test("the sums are done", async () => {
    const { made } = await elf();
    expect(made.classes).toMatchObject([
      { xp: 75_000, level: 7 },
      { xp: 75_000, level: 6 },
    ]);
    // Six levels of 1 + the honor die for STR, and 1 for the next four. The honor dice's lowest are 2, 1, 2, 2, 2 and 1.
    expect(formattedScores(made.scores)).toEqual({
      str: "19/04",
      dex: "15/57",
      con: "12/07",
      int: "17/07",
      wis: "11/07",
      cha: "13/01",
      com: "6/01",
    });
    expect([made.startingHonor, made.honor]).toEqual([16, { points: 75, category: "great", die: "1d10" }]);
    expect([balanceOf(made.points), balanceOf(made.money), made.hp, made.age]).toEqual([
      10 + 2 + 3 + 20 - 6,
      5 + 20 - 3 + 100,
      20 + 7,
      102,
    ]);
  });

  test("each level goes through training, honor, increases and hit points in that order", async () => {
    const { steps } = await elf();
    const kinds = steps[14].entries.map((entry) => entry.id?.split("/")[0] ?? entry.text.id.split(".")[1]);
    const order = kinds.filter(
      (kind, at) => ["trained", "honorIs", "increase", "hitDie"].includes(kind) && kind !== kinds[at - 1],
    );
    expect(order).toEqual(Array(5).fill(["trained", "honorIs", "increase", "hitDie"]).flat());
  });

  test("a chosen history forfeits its benefits", async () => {
    const { made } = await elf({ history: "choose", "history/chosen/Birth": "Heir, of sorts" });
    expect([made.history, balanceOf(made.points), balanceOf(made.money)]).toEqual([["Heir, of sorts"], 27, 117]);
  });

  test("magic items are totalled against the cap", async () => {
    expect(said(await elf(), 16).at(-1)).toContain("100 over the cap of 900");
    expect(said(await elf({ "item/potion of healing": "leave" }), 16).at(-1)).toContain("800 EP, within the cap");
  });

  test("a table that runs out asks, and doesn't take its last row", async () => {
    const result = await elf({}, { experience: "class,level,points\nfighter,2,10\nmagic-user,2,10" });
    expect(openIds(result)).toEqual(["level/fighter/75000", "level/magic-user/75000"]);
  });

  test("a change outdates just the later steps that depend on it, and going back restores them", async () => {
    const tables = madeUpTables();
    const { progress, steps } = await elf();
    const session = steps.reduce((each, { number }) => withPageSeen({ ...each, page: number }, steps), {
      ...progress,
      seen: {},
    });
    const outdated = (answers) => {
      const changed = workThrough({ ...session, answers: { ...session.answers, ...answers } }, tables).steps;
      return changed.filter((step) => stateOf(step, session) === "outdated").map(({ number }) => number);
    };
    expect(outdated({ "xp/fighter": "61000" })).toEqual([11, 15, 16]);
    expect(outdated({ "xp/fighter": "75000" })).toEqual([]);
  });
});

test.each([
  [1, 5, "dishonor", "1"],
  [1, 6, "average", "1"],
  [1, 17, "great", "1d4"],
  [1, 21, "tooMuch", "1d3"],
])("honor at level %i of %i is %s, with a die of %s", async (_, points, category, die) => {
  const who = subject({ abilities: { com: 10 } });
  const modifiers = {
    "honorModifier/charisma/10": "0",
    "honorModifier/race/human": "0",
    "honorModifier/class/fighter": "0",
  };
  const { made } = await rolled(who, { ...modifiers, "history/honor": String(points - 10), "level/fighter/0": "1" });
  expect(made.honor).toEqual({ points, category, die });
});

test.each([
  [150_000, "75000"],
  [80_000, "80000"],
  [5, undefined],
  [undefined, "70001"],
])("step 11: a seventh-level fighter/magic-user with %s points is offered %s as a fighter", (xp, usual) => {
  const { steps } = worked({ ...subjectIn(ELF), xp });
  expect(questionsIn(steps).find(({ id }) => id === "xp/fighter").usual).toBe(usual);
});

describe("step 17", () => {
  const caster = (name, spell, answer = "") => {
    const result = worked(subject({ classes: [{ name, level: 12 }], spells: [{ name: spell }] }), {
      [`spell/magical/${spell}`]: answer,
    });
    return { ...result, ...result.made.spells[0], question: questionsIn(result.steps).at(-1) };
  };

  test("takes a namesake, and flags a pairing that was recalled", () => {
    expect(caster("magic-user", "Magic Missile")).toMatchObject({ becomes: "Magic Missile", level: 1, marks: [] });
    expect(caster("magic-user", "Floating Disc")).toMatchObject({
      becomes: "Haarpang's Floating Cart",
      marks: ["recalled"],
    });
  });

  test.each([
    ["cleric", "spiritual weapon", "Spiritual Hammer", 2, false],
    ["magic-user", "fire trap", "Fire Trap", 4, false],
    ["magic-user", "find the path", "Find the Path", 7, true],
  ])("a %s's %s becomes %s; one for specialists is left to check", (held, name, becomes, level, isRestricted) => {
    const spells = [{ name, level, list: held === "cleric" ? held : "magical" }];
    const result = worked(subject({ classes: [{ name: held, level: 14 }], spells }));
    expect(result.made.spells).toMatchObject([{ becomes, level }]);
    expect(said(result, 17).join().includes("specialists")).toBe(isRestricted);
  });

  test("never suggests or takes a spell of a higher level", () => {
    const result = caster("illusionist", "Projected Image");
    expect([result.becomes, said(result, 17).at(-1)]).toEqual([
      undefined,
      "HackMaster's Project Image is of level 6, which is too high.",
    ]);
    expect(Math.max(...result.question.options.map(({ label }) => label.data.level))).toBeLessThanOrEqual(5);
    expect(t(caster("magic-user", "Sleep", "Fireball").question.fault)).toContain("the highest allowed is 1");
  });
});

test("every roll is logged, and one that the dice can't give is refused", async () => {
  const { progress, steps } = await rolled(subject());
  const question = questionsIn(steps).find(({ id }) => id === "p/str/1d100");
  const typed = answered(progress, question, "00");
  const rolls = worksheetData(typed, workThrough(typed, new Tables()), t).rolls.filter(({ id }) => id === question.id);
  expect(rolls).toMatchObject([
    { result: "1", isTyped: false, isUsed: false },
    { result: "00", isTyped: true, isUsed: true },
  ]);
  expect(t(questionsIn(worked(subject(), { [question.id]: "101" }).steps).find(({ fault }) => fault).fault)).toContain(
    "from 1 to 100",
  );
});

test("a worksheet has before and after side by side, and a user's text stays text", async () => {
  const name = "<img src=x> [[/r 1d6]] | @Macro[x] *Odo*";
  const result = await rolled({ ...subjectIn(ELF), name }, CHOICES, madeUpTables());
  const page = worksheetPage(result.progress, result, t);
  expect(page.blocks[1].rows).toContainEqual(["DEX", "17", "15/57 [rebuilt]"]);
  expect(pagesHtml([page]).split("<body>")[1]).not.toMatch(/<img|\[\[|@Macro\[/);
  expect(pagesMarkdown([page])).toContain(String.raw`# \<img src=x\> \[\[/r 1d6\]\] \| @Macro\[x\] \*Odo\*`);
});
