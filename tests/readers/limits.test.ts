import { zipSync } from "fflate";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { translate } from "../../src/cli/english.ts";
import { readInlineRoll } from "../../src/gm/inline.ts";
import { open } from "../../src/readers/containers/open.ts";
import { unpack } from "../../src/readers/unpack.ts";
import { LIMITS } from "../../src/shared/limits.ts";
import { actorIn, oseActor } from "./reading.ts";
import { unpacked } from "./unpacking.ts";

const ORC = "Orc: AC 6; HD 1; D 1-6";
const json = JSON.stringify;
const zip = (files, level = 6) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, c]) => [name, Buffer.from(c)])), { level }));
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const past = (limit) => LIMITS[limit] + 1;

/** Writes a figure at `offset` in each entry of a zip's index. */
function claiming(bytes, offset, size) {
  for (let at = 0; (at = bytes.indexOf("PK\x01\x02", at + 1)) > 0;) bytes.writeUInt32LE(size, at + offset);
  return bytes;
}

const rows = (count) => `Name,AC,HD\n${"a,6,1\n".repeat(count)}`;
/** Pads a zip to about 24 kB, which keeps it within the limit on growth. */
const padded = (files) => zip({ ...files, "pad.png": randomBytes(21_000) });

it.each([
  ["textCharacters", "a.txt", () => "a\n".repeat(past("textCharacters") / 2 + 1)],
  ["textCharacters", "a.yml", () => "a".repeat(past("textCharacters"))],
  ["lineCharacters", "a.txt", () => `${ORC}\n${"a".repeat(past("lineCharacters"))}`],
  ["lineCharacters", "a.csv", () => `Name,AC,HD\n${",".repeat(past("lineCharacters"))}`],
  ["growth", "a.zip", () => zip({ "a.txt": " ".repeat(3e6), "b.txt": " ".repeat(3e6) })],
  ["growth", "a.zip", () => zip({ "a.zip": zip({ ...Array(2000).fill("a") }) })],
  ["growth", "a.yml", () => `- &a [${"b, ".repeat(9000)}]\n${"- *a\n".repeat(500)}`],
  [
    "growth",
    "a.yml",
    () => `- &a0 b\n${Array.from({ length: 30 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]\n`).join("")}`,
  ],
  [
    "nesting",
    "a.zip",
    () =>
      Array(past("nesting"))
        .fill()
        .reduce((inner) => zip({ "a.zip": inner }, 0), ORC),
  ],
  ["nesting", "a.json", () => nested(past("nesting"))],
  ["nesting", "a.yml", () => nested(50_000)],
  ["nesting", "a.yml", () => "- ".repeat(50_000)],
  ["nesting", "a.xml", () => `<root>${"<a>\n".repeat(100_000)}`],
  ["htmlNesting", "a.html", () => "<div>".repeat(past("htmlNesting"))],
  ["actors", "a.txt", () => "AC 5\n".repeat(past("actors"))],
  ["actors", "a.md", () => `|Name|AC|HD|\n|---|---|---|\n${"|a|6|1|\n".repeat(past("actors"))}`],
  ["actors", "a.yml", () => "- a\n".repeat(past("actors"))],
  ["actors", "a.json", () => json(Array(past("actors")).fill({}))],
  ["actors", "a.json", () => json({ actors: Array(past("actors")).fill({}) })],
  ["actors", "a.db", () => "{}\n".repeat(past("actors"))],
  ["actors", "a.csv", () => rows(past("actors"))],
  ["actors", "a.zip", () => padded({ "a.csv": rows(120_000) })],
  ["actors", "a.zip", () => padded({ ...Array(12).fill(rows(10_000)) })],
  ["actors", "a.zip", () => padded({ ...Array(12).fill(json(Array(10_000).fill({ ac: 6, hd: 1 }))) })],
])("refuses what is past %s in %s, and reads the file beside it", async (limit, file, content) => {
  const { names, problems } = await unpacked({ [file]: content(), "orc.txt": ORC });
  expect(names).toEqual(["Orc"]);
  expect(problems.at(-1)).toContain(translate({ id: `Limit.${limit}`, data: { most: LIMITS[limit], line: 2 } }));
});

it("refuses a file that is too large without opening it", async () => {
  const file = { file: "a.db", size: LIMITS.fileMegabytes * 2 ** 20 + 1, bytes: () => Promise.reject(new Error()) };
  expect(translate((await unpack([file], {}).next()).value.message)).toContain("limit of 400 MB");
});

it("names the limit on dice, in a stat block and in an inline roll", () => {
  expect(actorIn("Orc: AC 6; HD 1; D 200d6").items[0].damage).toBe("200d6");
  expect(translate(actorIn("Orc: AC 6; HD 1; D 201d6").warnings)).toContain("limit of 200 dice");
  expect(translate(readInlineRoll("damage", "150d6+51d4", translate))).toContain("limit of 200 dice");
});

it("takes 50,000 actors in one NeDB file", () => {
  const content = Array.from({ length: 50_000 }, (_, id) => `{"_id":"${id}","name":"Orc"}`).join("\n");
  const { parts, faults } = open({ file: "a.db", content });
  expect([parts.length, faults]).toEqual([50_000, []]);
});

it("takes a YAML anchor that hundreds of creatures share", async () => {
  const { names } = await unpacked({ "a.yml": `- &orc { name: Orc, ac: 6, hd: 1 }\n${"- <<: *orc\n".repeat(300)}` });
  expect(names).toHaveLength(301);
});

it("counts the broken rows of a table that has very many", async () => {
  const { problems } = await unpacked({ "a.csv": `Name,AC,HD\n${"a,1,2,3\n".repeat(100)}` });
  expect([problems.length, problems.at(-1)]).toEqual([42, "a.csv: More entries that make no actor: 59."]);
});

it("leaves out only the NeDB line that is nested too deep", async () => {
  const lines = [json(oseActor("monster")), `{"a":${nested(100)}}`, `{"a":"${nested(200)}"}`];
  const { names, problems } = await unpacked({ "a.db": lines.join("\n") });
  expect([names, problems.filter((problem) => /limit/.test(problem))]).toEqual([
    ["Odo"],
    ["a.db: Line 2: Its data is nested past the limit of 100 levels."],
  ]);
});

it("doesn't count a picture inside a text as a long line", () => {
  expect(actorIn(`${ORC}\n\n[map]: <data:image/png;base64,${"A".repeat(500_000)}>`).name).toBe("Orc");
});

it("refuses a zip's entry that is larger than it claims", async () => {
  const { problems } = await unpacked({ "a.zip": claiming(zip({ a: " ".repeat(3e6) }), 24, 9) });
  expect(problems).toEqual([expect.stringMatching(/^a.zip\/a: .*damaged/)]);
});

it("refuses a zip whose entries share their bytes", async () => {
  const bytes = zip({ a: ORC, b: ORC, c: ORC });
  expect((await unpacked({ "a.zip": claiming(bytes, 20, bytes.length / 2) })).problems).toEqual([
    expect.stringMatching(/^a.zip: .*damaged/),
  ]);
});

it.each([
  ["a.json", `{"__proto__":{"polluted":1},"constructor":{"prototype":{"polluted":1}},"name":"Orc","ac":6,"hd":1}`],
  ["a.yml", "__proto__:\n  polluted: 1\n<<:\n  __proto__:\n    polluted: 1\nname: Orc\nac: 6\nhd: 1"],
  ["a.csv", "Name,AC,HD,__proto__,constructor\nOrc,6,1,polluted,polluted"],
  ["a.db", json({ ...oseActor("monster"), name: "Orc", _id: "__proto__", folder: "__proto__" })],
  ["a.zip", zip({ "__proto__/polluted.txt": ORC })],
])("takes __proto__ in %s as any other word", async (file, content) => {
  const { actors } = await unpacked({ [file]: content });
  expect(actors.map(({ classic, source }) => [classic.name, classic.polluted, source.section])).toEqual([
    ["Orc", undefined, undefined],
  ]);
  expect({}.polluted).toBeUndefined();
});

it("has each limit in the import guide", () => {
  const [, section] = readFileSync("docs/importing.md", "utf8").split("## Limits");
  const stated = [...section.split("\n## ")[0].matchAll(/^\|.*\| ([\d,]+)\b[^|]*\|$/gm)].map(([, figure]) => figure);
  expect(stated).toEqual(Object.values(LIMITS).map((figure) => figure.toLocaleString("en")));
});
