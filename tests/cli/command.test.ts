import { zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../src/cli/terminal.ts";
import { simgens } from "../support/command.ts";
import { scratch } from "../support/scratch.ts";

const THIEF =
  "Wendel Crake (Thief 1): AC 6; hp 4; MV 120' (40'); #AT 1 sword; D 1-6; S 10, I 13, W 8, D 15, C 11, Ch 12.";
const ORC = "Orc: AC 6; HD 1; hp 5; #AT 1; D 1-6; Save F1";

test("--report prints one JSON object and writes nothing", () => {
  const folder = scratch({ "party.txt": THIEF });
  const { status, stdout } = simgens(folder, "convert", "party.txt", "--report", "--seed", "4");
  expect([status, readdirSync(folder)]).toEqual([0, ["party.txt"]]);
  expect(JSON.parse(stdout)).toMatchObject({
    actors: [
      {
        name: "Wendel Crake",
        kind: "character",
        source: { file: "party.txt", format: "stat-block" },
        classic: {
          ac: 6,
          acUndefended: 7,
          hp: [4],
          thac0: 19,
          saves: [13, 14, 13, 16, 15],
          move: 40,
          damage: ["1d6"],
          classes: [{ name: "thief", level: 1 }],
        },
        skills: { saveDeath: 7, enteringEscaping: 3, "striking.unarmed": 10 },
        warnings: [],
      },
    ],
    problems: [],
  });
});

test("bad files are named with their causes, and the good one beside them is converted", () => {
  const other = JSON.stringify({
    name: "Aria",
    type: "character",
    system: {},
    items: [],
    _stats: { systemId: "pf2e" },
  });
  const folder = scratch({
    "in/cut.json": '{"name": "Odo", "sys',
    "in/empty.json": "",
    "in/orc.txt": ORC,
    "in/other.json": other,
  });
  const { status, stdout } = simgens(folder, "convert", "in", "gone.txt", "--report");
  const { actors, problems } = JSON.parse(stdout);
  expect([status, actors.map(({ name }) => name)]).toEqual([1, ["Orc"]]);
  expect(problems).toEqual([
    { file: join("in", "cut.json"), message: expect.stringContaining("cut short") },
    { file: join("in", "empty.json"), message: expect.stringContaining("empty") },
    { file: join("in", "other.json"), message: expect.stringContaining("pf2e") },
    { file: "gone.txt", message: expect.stringContaining("no such file") },
  ]);
});

test("--edition overrules the reader", () => {
  const folder = scratch({ "cleric.txt": "Ana (Cleric 1): AC 4; hp 5" });
  const edition = (...args) =>
    JSON.parse(simgens(folder, "convert", "cleric.txt", "--report", ...args).stdout).actors[0].classic.edition;
  expect([edition(), edition("--edition", "bx")]).toEqual(["rc", "bx"]);
});

test("actors of one name get a file each, and a file is replaced only with --force", () => {
  const folder = scratch({ "orcs.txt": `${ORC}\n\n${ORC.replace("hp 5", "hp 7")}` });
  expect(simgens(folder, "convert", "orcs.txt").status).toBe(0);
  const hp = (file) => JSON.parse(readFileSync(join(folder, "simgens-actors", file), "utf8")).system.hp.max;
  expect([hp("fvtt-Actor-orc.json"), hp("fvtt-Actor-orc-2.json")]).toEqual([5, 7]);
  expect(simgens(folder, "convert", "orcs.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(simgens(folder, "convert", "orcs.txt", "--force").status).toBe(0);
});

test("a name can't lead out of the output folder", () => {
  const actor = { ...JSON.parse(readFileSync("samples/pim-farthing.json", "utf8")), name: "../../escape" };
  const folder = scratch({ "pim.json": JSON.stringify(actor) });
  simgens(folder, "convert", "pim.json", "--out", "out");
  expect(readdirSync(join(folder, "out"))).toEqual(["fvtt-Actor-escape.json"]);
});

test("a path inside a zip never reaches the disk", () => {
  const entries = { "../up.txt": ORC, "/root.txt": ORC, "C:\\drive.txt": ORC, "in/orc.txt": ORC };
  const bytes = zipSync(Object.fromEntries(Object.entries(entries).map(([path, text]) => [path, Buffer.from(text)])));
  const folder = scratch({ "in/m.zip": bytes });
  expect(simgens(join(folder, "in"), "convert", "m.zip", "--out", "out").status).toBe(0);
  const made = readdirSync(folder, { recursive: true }).filter((path) => !/out.fvtt-Actor-orc(-\d)?\.json$/.test(path));
  expect(made.sort()).toEqual(["in", join("in", "m.zip"), join("in", "out")]);
});

test.each([
  ["fvtt-Actor-wendel-crake.json", "convert", "party.txt"],
  ["roster.csv", "convert", "party.txt", "--format", "csv"],
  ["sheet-wendel-crake.md", "convert", "party.txt", "--format", "md"],
  ["wendel-crake.html", "hackmaster", "party.txt"],
  ["racePoints.csv", "hackmaster", "--templates"],
])("%s is left as it was without --force", (name, ...args) => {
  const folder = scratch({ "party.txt": THIEF, [name]: "mine" });
  const { status, stderr } = simgens(folder, ...args, "--out", ".");
  expect([status, readFileSync(join(folder, name), "utf8")]).toEqual([1, "mine"]);
  expect(stderr).toContain(`${name} is there already`);
});

test.each([
  [[]],
  [["convert"]],
  [["fly", "a"]],
  [["convert", "a", "--nope"]],
  [["convert", "a", "--answer", "x"]],
  [["convert", "a", "--edition", "5e"]],
])("the wrong call %j exits with 2 and the usage", (args) => {
  expect(simgens(".", ...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("Usage:") });
});

test("a zip's actors come with their sections, and its pictures are no fault", () => {
  const pim = { ...JSON.parse(readFileSync("samples/pim-farthing.json", "utf8")), folder: "f" };
  const adventure = JSON.stringify({ actors: [pim], folders: [{ _id: "f", name: "Party" }] });
  const folder = scratch({ "in/m.zip": zipSync({ "a.json": Buffer.from(adventure), "map.png": Buffer.from("x") }) });
  const { status, stdout } = simgens(folder, "convert", "in", "--report");
  const source = { file: `${join("in", "m.zip")}/a.json`, section: "Party" };
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { actors: [{ source }], problems: [], questions: [] }]);
});

test("a picture that is named, and a folder of nothing else, each get a message", () => {
  const folder = scratch({ "art/a.gif": "GIF89a", "maps/b.gif": "GIF89a" });
  const { status, stdout } = simgens(folder, "convert", "art/a.gif", "maps", "--report");
  expect([status, JSON.parse(stdout).problems.map(({ file }) => file)]).toEqual([1, ["art/a.gif", "maps"]]);
});

test("--answer settles a question of the report, and says when it fits none", () => {
  const folder = scratch({ "a.csv": "Name,AC,HD,Damage\nOrc,14,1,1d6\nOgre,15,4,1d10\n" });
  const run = (...args) => simgens(folder, "convert", "a.csv", "--report", ...args);
  const [{ id, options, answer }] = JSON.parse(run().stdout).questions;
  const { value } = options.find((option) => option.value !== answer);
  const { stdout, stderr } = run("--answer", `${id}=${value}`, "--answer", "nothing=1");
  expect(JSON.parse(stdout).questions).toContainEqual(expect.objectContaining({ file: "a.csv", id, answer: value }));
  expect(stderr.match(/--answer .* was not used/g)).toEqual(["--answer nothing=1 was not used"]);
});

test("progress is shown only on a long run, and seldom in a log", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const progress = new Progress({ write: (line) => lines.push(line) });
  for (let second = 0; second < 10; second++, vi.advanceTimersByTime(1000)) progress.show(`at ${second}`);
  expect(lines).toEqual(["at 2\n", "at 7\n"]);
});
