import { expect, test } from "vitest";
import { formatScore } from "../../src/hackmaster/score.ts";
import { readBundle, readTableFile, tableCsv } from "../../src/hackmaster/tables/csv.ts";
import { TABLE_IDS, Tables } from "../../src/hackmaster/tables/index.ts";
import { numberIn } from "../../src/hackmaster/tables/table.ts";
import { t } from "../support/creatures.ts";
import { MADE_UP, subject, worked } from "./support.ts";

const CHART = "from,to,p up to,score,fraction\n";
const ROLLED = "table,dice,from,to,result\n";

test.each(TABLE_IDS)("the template of %s reads back as it was written", (id) => {
  const written = tableCsv(id, new Tables().cells(id));
  const { own, refusals } = readTableFile(`${id}.csv`, written);
  expect([refusals.map(t), tableCsv(id, own[id])]).toEqual([[], written]);
});

test("between the project's and the made-up ones, the tests have every table", () => {
  const tables = new Tables(readBundle(MADE_UP).own);
  expect(TABLE_IDS.filter((id) => tables.rows(id).length === 0)).toEqual([]);
});

test.each([
  ["racePoints", "race,building points\nelf,3\n\ndwarf,many", "row 4: “building points” is “many”"],
  ["racePoints", "race,building points\nGrey Elf,3\ngray-elf,4", "row 3: An earlier row is for the same"],
  ["racePoints", "race,building points\nelf,", "row 2: “building points” is blank"],
  ["racePoints", "race,points\nelf,3", "row 1: There is no column headed “building points”"],
  ["racePoints", "race,building points,notes\nelf,3,x", "“notes” is not in the template"],
  ["racePoints", "race,building points\nelf,1,500", "row 2: It has a cell with no heading"],
  ["racePoints", 'race,building points\n"elf,3', "quotation mark"],
  ["racePoints", "race,building points\nelf,3\ngery elf,4", "row 3: “race” is “gery elf”"],
  ["itemValues", "item,points\nRing,2.000", "thousands or decimals"],
  ["prices", "item;gold\nBoat;1,500", "thousands or decimals"],
  ["prices", 'item,gold\nPin,"0,125"', "must be a number"],
  ["money", "class,dice\nfighter,lots", "It must be dice"],
  ["charismaComeliness", "from,to,modifier\n3,9,0\n9,12,1", "row 3: Its range overlaps"],
  ["charismaComeliness", "from,to,modifier\n9,3,0", "run backwards"],
  ["history", `${ROLLED}A,1d6,1,2,x\nA,1d6,4,6,y`, "row 2: No row of its table has a roll of 3"],
  ["history", `${ROLLED}A,1d6,1,3,x\nA,1d8,4,6,y`, "row 3: Its dice differ"],
  ["experience", "class,level,points\nthief,2,900\nthief,3,800", "row 3: It needs no more points"],
  ["experience", "class,level,points\nthief,2,900\nthief,4,5000", "Level 3 of this class is missing"],
  ["str", `${CHART}3,,50,3,same`, "must go up to 100"],
  ["str", `${CHART}3,,100,3,down`, "needs percentiles over 50"],
  ["str", `${CHART}3,9,100,3,same\n9,,100,4,same`, "overlaps"],
  ["str", `${CHART}17/50,,100,3,same`, "must be an AD&D score"],
  ["teapots", "a,b", "No table is called"],
])("a bad table of %s is refused with its row and cause (%#)", (id, content, cause) => {
  const { own, refusals } = readTableFile(`${id}.csv`, content);
  expect([own, refusals.map(t)]).toEqual([{}, [expect.stringContaining(cause)]]);
});

test("a spreadsheet's own ways of saving make no difference", () => {
  const saved = '\uFEFFsep=;\r\n;;\r\nGold; Item ;\r\n1,5;Rope;\r\n1 000;"Boat; small";\r\n;;\r\n';
  const { own } = readTableFile("Prices (2).CSV", saved);
  expect(own.prices).toEqual([
    ["Rope", "1.5", ""],
    ["Boat; small", "1 000", ""],
  ]);
});

test("a title may stand above the headings, and three decimals are not thousands", () => {
  const { own } = readTableFile("prices.csv", "Our prices;\n\nitem;gold\nPin;0,125\nBoat;2\u00a0000");
  expect(own.prices.map(([, gold]) => numberIn(gold))).toEqual([0.125, 2000]);
});

test("a race's row is found under its AD&D name", () => {
  const tables = new Tables(readBundle({ racePoints: "race,building points\nelf,10\nWood Elf,12" }).own);
  expect(worked(subject({ race: "sylvan elf" }), {}, tables).made.points[0].amount).toBe(12);
});

test("text in a cell never becomes a formula, and comes back as it was", () => {
  const rows = [
    ["=1+1", "2", ""],
    ["+1 sword", "3", ""],
  ];
  const written = tableCsv("itemValues", rows);
  expect(written).toContain("'=1+1,2,\r\n'+1 sword");
  expect(readTableFile("itemValues.csv", written).own.itemValues).toEqual(rows);
  expect(tableCsv("raceComeliness", [["drow", "-2"]])).toContain("drow,-2,");
});

test("the GM's chart takes the place of the project's, marks and all", () => {
  const tables = new Tables(readBundle({ con: `${CHART}3,19,100,same,low` }).own);
  const { made } = worked(subject({ abilities: { con: 15 } }), { "p/con/1d100": "9" }, tables);
  expect([formatScore(made.racialScores.con), made.marks.con]).toEqual(["15/05", []]);
});
