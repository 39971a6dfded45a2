import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { strFromU8, unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { startUpSize } from "../../tools/bench/start-up.ts";
import { manifest } from "../../tools/build/manifest.ts";
import { packContent } from "../../tools/build/packs.ts";
import { scratch } from "../support/scratch.ts";

const zip = unzipSync(readFileSync("dist/simgens.zip"));
const shipped = JSON.parse(strFromU8(zip["system.json"]));
const deploy = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/deploy.ts", ...args], { encoding: "utf8" });

test("the zip has the manifest at its root, and every file that it or the styles name", () => {
  const fonts = [...strFromU8(zip["simgens.css"]).matchAll(/url\("?\.\/([^")]+)/g)].map(([, path]) => path);
  const named = [
    ...shipped.esmodules,
    ...shipped.styles.map(({ src }) => src),
    ...shipped.languages.map(({ path }) => path),
    shipped.license,
  ];
  expect(fonts).toHaveLength(3);
  expect(Object.keys(zip)).toEqual(expect.arrayContaining([...named, ...fonts, "NOTICE", "licenses/pdfjs.txt"]));
});

test("the zip's packs hold every source document, stamped with the oldest Foundry that we claim", async () => {
  const unzipped = scratch(zip);
  for (const { path } of shipped.packs) {
    const out = scratch();
    await extractPack(join(unzipped, path), out);
    const stamps = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), "utf8"))._stats.coreVersion);
    const { documents, folders = [] } = await packContent(path);
    expect(stamps).toEqual([...documents, ...folders].map(() => shipped.compatibility.minimum));
  }
});

test("each macro has an author, without which v13's server finds it invalid", async () => {
  const out = scratch();
  await extractPack(join(scratch(zip), "packs/macros"), out);
  const authors = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), "utf8")).author);
  expect([...new Set(authors)]).toEqual([expect.stringMatching(/^[A-Za-z0-9]{16}$/)]);
});

test("every glyph is in Font Awesome 6, which v13 has, though the sandbox has 7", () => {
  const icons = JSON.parse(
    readFileSync("node_modules/@fortawesome/fontawesome-free/metadata/icon-families.json", "utf8"),
  );
  const texts = Object.keys(zip).flatMap((path) => (/\.(hbs|mjs)$/.test(path) ? strFromU8(zip[path]) : []));
  const names = new Set(texts.flatMap((text) => text.match(/(?<=["' ]fa-)(?!solid)[a-z][a-z\d-]*/g) ?? []));
  expect(names).toContain("paw");
  expect([...names].filter((name) => !(Number.parseFloat(icons[name]?.changes[0]) <= 6.5))).toEqual([]);
});

test("start-up loads no more JavaScript than its goal", () => {
  const { measured, goal } = startUpSize();
  expect(measured).toBeLessThanOrEqual(goal);
});

test("no chunk imports the entry point", () => {
  const chunks = Object.keys(zip).filter((name) => /^chunks\/.*\.mjs$/.test(name));
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.filter((name) => strFromU8(zip[name]).includes('/simgens.mjs"'))).toEqual([]);
});

test("only a release has addresses, and they are its repository's", () => {
  const repository = "https://example.com/owner/name";
  expect(JSON.stringify(manifest())).not.toMatch(/https?:|verified/);
  expect(manifest({ repository, tag: `v${version}` })).toMatchObject({
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${version}/simgens.zip`,
  });
  expect(() => manifest({ repository, tag: "v0.0.0" })).toThrow(`v${version}`);
});

test("deploy replaces an installed copy, and nothing beside it", () => {
  const data = scratch({
    "Data/systems/simgens/system.json": '{"id":"simgens"}',
    "Data/systems/simgens/old.mjs": "",
    "Data/systems/other/system.json": "{}",
  });
  expect(deploy(data).status).toBe(0);
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["other", "simgens"]);
  expect(["simgens.mjs", "old.mjs"].map((file) => existsSync(join(data, "Data/systems/simgens", file)))).toEqual([
    true,
    false,
  ]);
});

test("deploy leaves a folder that is not Foundry's, and a checkout in the system's place", () => {
  const checkout = scratch({
    "Data/systems/simgens/system.json": '{"id":"simgens"}',
    "Data/systems/simgens/package.json": "{}",
  });
  expect(deploy(scratch())).toMatchObject({ status: 1, stderr: expect.stringContaining("has no Data folder") });
  expect(deploy(checkout)).toMatchObject({ status: 1, stderr: expect.stringContaining("left alone") });
  expect(deploy()).toMatchObject({ status: 1, stderr: expect.stringContaining("Usage") });
});
