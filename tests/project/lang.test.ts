import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import german from "../../lang/de.json";
import english from "../../lang/en.json";
import { translate } from "../../src/cli/english.ts";
import { message, translator } from "../../src/shared/message.ts";
import { documentTypes, languages } from "../../system.json";

function entriesIn(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : entriesIn(value, `${prefix}${key}.`),
  );
}

const keysIn = (tree) => entriesIn(tree).map(([key]) => key);

function textsIn(folder, ending) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(folder, name), "utf8"));
}

const files = languages.filter(({ lang }) => lang === "en").map(({ path }) => path);
const keys = files.flatMap((path) => keysIn(JSON.parse(readFileSync(path, "utf8")).SIMGENS));
const templates = textsIn("templates", ".hbs");
const inTemplates = templates.flatMap((text) => [...text.matchAll(/SIMGENS\.([\w.]+)/g)].map(([, key]) => key));

test("the manifest and the command know every English file, and no two files share a key", () => {
  const present = readdirSync("lang").filter((name) => /^en\b/.test(name));
  expect(files.toSorted()).toEqual(present.map((name) => `lang/${name}`).toSorted());
  expect(keys.filter((id) => translate({ id }) === id)).toEqual([]);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every key in a template is in English", () => {
  expect(
    inTemplates.filter((key) => !keys.some((known) => (key.endsWith(".") ? known.startsWith(key) : known === key))),
  ).toEqual([]);
});

test("every key in English is used", () => {
  const source = textsIn("src", ".ts").join("\n");
  const built = [...source.matchAll(/`(?:SIMGENS\.)?([A-Z]\w+\.[^`]*\$\{[^`]*)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "[\\w -]+")}$`),
  );
  // Foundry looks up the last ones by their prefixes.
  const prefixes = [...inTemplates.filter((key) => key.endsWith(".")), "Item.FIELDS.", "Wandering.FIELDS.", "Tab."];
  // What a release may have stored stays, for the worlds that have it.
  const released = textsIn("tests/release", "surface.json")
    .flatMap((text) => JSON.parse(text).messages ?? [])
    .map((line) => line.split(" ")[0]);
  const isUsed = (key) =>
    released.includes(key) ||
    source.includes(`"${key}"`) ||
    inTemplates.includes(key) ||
    built.some((pattern) => pattern.test(key)) ||
    prefixes.some((prefix) => key.startsWith(prefix));
  expect(keys.filter((key) => !isUsed(key))).toEqual([]);
});

test("no template has words of its own", () => {
  const words = templates.flatMap(
    (text) =>
      text
        .replace(/\{\{\{?[^}]*\}\}\}?/g, "")
        .replace(/<[^>]*>/g, "")
        .match(/\p{L}+/gu) ?? [],
  );
  expect(words).toEqual([]);
});

test("every document type has a name", () => {
  const names = (types) => Object.entries(types).map(([document, subtypes]) => [document, Object.keys(subtypes)]);
  expect(names(english.TYPES)).toEqual(names(documentTypes));
});

/** The placeholders of each string, by its key. */
function placeholdersOf(code) {
  const paths = languages.filter(({ lang }) => lang === code).map(({ path }) => path);
  const entries = paths.flatMap((path) => entriesIn(JSON.parse(readFileSync(path, "utf8"))));
  return entries.map(([key, text]) => `${key} ${[...new Set(text.match(/\{[^}]*\}/g))].sort().join("")}`);
}

test("the manifest lists every language file", () => {
  expect(languages.map(({ path }) => path).sort()).toEqual(
    readdirSync("lang")
      .map((name) => `lang/${name}`)
      .sort(),
  );
});

test.each([...new Set(languages.map(({ lang }) => lang))].filter((code) => code !== "en"))(
  "%s has the keys and placeholders of English, but for the names of wares",
  (code) => {
    // Ammunition, oil and silver are known by their English names, and Foundry falls back to English.
    const wanted = new Set(placeholdersOf("en").filter((line) => !line.startsWith("SIMGENS.Ware.")));
    const given = new Set(placeholdersOf(code));
    const [missing, unused] = [
      [...wanted].filter((line) => !given.has(line)),
      [...given].filter((line) => !wanted.has(line)),
    ];
    expect({ missing, unused }).toEqual({ missing: [], unused: [] });
  },
);

test("a fraction has the language's decimal mark, and a user's text keeps its own", () => {
  const inGerman = translator((id) => id.split(".").reduce((tree, key) => tree[key], german.SIMGENS));
  expect(inGerman(message("Odds.percent", { figure: 52.5 }))).toMatch(/^52,5\s?%$/);
  expect([inGerman("1.5"), translate(52.5)]).toEqual(["1.5", "52.5"]);
});
