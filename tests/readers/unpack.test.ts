import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { dump } from "js-yaml";
import { oseActor } from "./reading.ts";
import { unpacked } from "./unpacking.ts";

const ORC = "Orc: AC 6; HD 1; D 1-6";
const monster = (name, more = {}) => ({ ...oseActor("monster"), name, ...more });
const FOLDER = { _id: "f", name: "Crypt", type: "Actor", sorting: "a" };
const json = JSON.stringify;
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, c]) => [name, typeof c === "string" ? strToU8(c) : c])));

describe("folders", () => {
  it("reads a NeDB world's actors with their folders, and opens nothing else", async () => {
    const rest = "world.json README.md lang/en.json maps/cave.webp data/scenes.db data/chat.db data/items.db .git/HEAD";
    const { actors, problems, opened } = await unpacked({
      "w/data/actors.db": json(monster("Ghoul", { _id: "a", folder: "f" })),
      "w/data/folders.db": json(FOLDER),
      ...Object.fromEntries(rest.split(" ").map((name) => [`w/${name}`, "x"])),
    });
    expect(actors.map(({ source }) => source)).toEqual([{ file: "w/data/actors.db", format: "ose", section: "Crypt" }]);
    expect([problems, opened.sort()]).toEqual([[], ["w/data/actors.db", "w/data/folders.db"]]);
  });

  it("reads pack sources, and passes over their items and folders", async () => {
    const { actors, problems } = await unpacked({
      "src/a.yml": dump(monster("Ghoul", { _key: "!actors!a", folder: "f" })),
      "src/axe.json": json({ _id: "i", name: "Axe", type: "weapon", system: {} }),
      "src/z.yml": dump({ ...FOLDER, _key: "!folders!f" }),
    });
    expect([actors.map(({ source }) => source.section), problems]).toEqual([["Crypt"], []]);
  });

  it("answers once for each thing that was given and has nothing", async () => {
    const item = json({ _id: "i", name: "Axe", type: "weapon", system: {} });
    const { problems } = await unpacked({ "art/a.png": "x", "art/b.ogg": "x", "c.gif": "GIF89a", "axe.json": item });
    expect(problems).toEqual(
      [/^c.gif: .*image/, /^axe.json: .*item/, /^art: .*no actors/].map((p) => expect.stringMatching(p)),
    );
  });
});

describe("zips", () => {
  it("reads the files inside, and a zip inside that", async () => {
    const inner = zip({ "b.json": json(monster("Ghoul")) });
    const files = { "m/a.txt": ORC, "m/more.zip": inner, "m/map.png": "x", "__MACOSX/m/._a.txt": "x" };
    const { actors, problems } = await unpacked({ "m.zip": zip(files) });
    expect([actors.map(({ source }) => source.file), problems]).toEqual([
      ["m.zip/m/a.txt", "m.zip/m/more.zip/b.json"],
      [],
    ]);
  });

  it("reads a zip of very many files", async () => {
    const files = Object.fromEntries(Array.from({ length: 1200 }, (_, n) => [`${n}.json`, json(monster(`M${n}`))]));
    expect(new Set((await unpacked({ "m.zip": zip(files) })).names).size).toBe(1200);
  });

  it.each([
    ["is cut short", zip({ "a.txt": ORC }).slice(0, -30), /damaged/],
    ["is empty", zip({}), /no actors/],
  ])("says so if it %s", async (_, bytes, cause) => {
    expect((await unpacked({ "m.zip": bytes })).problems).toEqual([expect.stringMatching(cause)]);
  });

  it("refuses an entry whose checksum is wrong, and reads the one beside it", async () => {
    const bytes = Buffer.from(zipSync({ "a.txt": strToU8(ORC), "b.txt": strToU8(ORC) }, { level: 0 }));
    bytes.write("AC 2", bytes.indexOf("AC 6"));
    const { actors, problems } = await unpacked({ "m.zip": bytes });
    expect(actors.map(({ source }) => source.file)).toEqual(["m.zip/b.txt"]);
    expect(problems).toEqual([expect.stringMatching(/^m.zip\/a.txt: .*damaged/)]);
  });

  it("gives the right actor or a problem wherever a byte is wrong", async () => {
    const whole = zip({ "a.txt": ORC, "b.txt": ORC });
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const { actors, problems } = await unpacked({ "m.zip": whole.with(at, byte) });
      expect(actors.length + problems.length).toBeGreaterThan(0);
      for (const { source } of actors) expect(source.text).toBe(ORC);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it("reads a zip whose sizes and offsets are in zip64 fields", async () => {
  // Made by Python's zipfile, as fflate writes none.
  const zip = Buffer.from(
    "UEsDBC0AAAAIABp3mV3NnTZD//////////8FABQAYS50eHQBABAAFgAAAAAAAAAWAAAAAAAAAPMvSrZScHRWMLNW8HBRMLRWABK6ZgBQSwMELQAAAAgAGneZXQyOFsT//////////wUAFABiLnR4dAEAEAAWAAAAAAAAABYAAAAAAAAAC0ossVJwdFYwt1bwcFEwtFYAErrGAFBLAQItAy0AAAAIABp3mV3NnTZD//////////8FABQAAAAAAAAAAACAAQAAAABhLnR4dAEAEAAWAAAAAAAAABYAAAAAAAAAUEsBAi0DLQAAAAgAGneZXQyOFsT//////////wUAHAAAAAAAAAAAAIAB/////2IudHh0AQAYABYAAAAAAAAAFgAAAAAAAABNAAAAAAAAAFBLBgYsAAAAAAAAAC0ALQAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAACWAAAAAAAAAJoAAAAAAAAAUEsGBwAAAAAwAQAAAAAAAAEAAABQSwUGAAAAAAIAAgCWAAAAmgAAAAAA",
    "base64",
  );
  expect(await unpacked({ "a.zip": zip })).toMatchObject({ names: ["Orc", "Rat"], problems: [] });
});
