import english from "../../lang/en.json";
import { rulesOf, TABLE_IDS } from "../../src/hackmaster/tables/index.ts";
import { READERS } from "../../src/readers/index.ts";
import { FAMILIES, NAMED_MEMBERS, OTHER_FAMILIES, SKILLS } from "../../src/rules/creatures/skill-list.ts";
import { packs } from "../../system.json";
import { packContent } from "../../tools/build/packs.ts";
import { simgens } from "../support/command.ts";

/** Their keys vary with the actor. */
const OPEN_FIELDS = /^(?:skills|answers)$/;

/** Trails, cards and effects store keys of these groups, and fill in their placeholders when they are shown. */
// prettier-ignore
const STORED_GROUPS = [
  "Ability", "Block", "Card", "Class", "Condition", "Doubt", "Edition", "Figure", "Function", "Game", "Grapple", "Light",
  "Limit", "Member", "Nature", "Note", "Origin", "Outcome", "Range", "Record", "Skill", "Term", "TextEdition", "Turning",
  "Undead", "Warning",
];

function messagesIn(tree, key) {
  if (typeof tree === "string") return [key, ...new Set(tree.match(/\{\w+\}/g)?.sort())].join(" ");
  return Object.entries(tree).flatMap(([name, each]) => messagesIn(each, `${key}.${name}`));
}

function pathsIn(value, path) {
  if (Array.isArray(value)) return value.flatMap((each) => pathsIn(each, `${path}[]`));
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, each]) =>
    OPEN_FIELDS.test(key) ? `${path}.${key}` : pathsIn(each, `${path}.${key}`),
  );
}

function reportFields(command) {
  const { stdout } = simgens(".", command, "samples", "NOTICE", "--report", "--seed", "1");
  return pathsIn(JSON.parse(stdout), command);
}

async function compendiumIds() {
  const lists = packs.map(async ({ name, path }) =>
    (await packContent(path)).documents.map(({ _id }) => `${name}.${_id}`),
  );
  return (await Promise.all(lists)).flat();
}

/** The names that macros, modules and scripts may rely on. */
export async function publicSurface(gm) {
  const inFoundry = await gm.page.evaluate(() => ({
    api: Object.keys(game.simgens),
    statuses: [...CONFIG.statusEffects].map(({ id }) => id),
    settings: [...game.settings.settings]
      .filter(([key, { config }]) => config && key.startsWith("simgens."))
      .flatMap(([key, { choices, type }]) => {
        const values = Object.keys(choices ?? type?.choices ?? {});
        return values.length > 0 ? values.map((value) => `${key}=${value}`) : key;
      }),
  }));
  const surface = {
    ...inFoundry,
    skills: [...Object.keys({ ...SKILLS, ...FAMILIES, ...OTHER_FAMILIES }), ...NAMED_MEMBERS],
    messages: STORED_GROUPS.flatMap((group) => messagesIn(english.SIMGENS[group], group)),
    formats: READERS.map(({ format }) => format),
    hackmasterColumns: TABLE_IDS.flatMap((id) => rulesOf(id).columns.map(({ name }) => `${id}.${name}`)),
    options: simgens(".", "--help").stdout.match(/--[a-z\d]+/g),
    report: [...reportFields("convert"), ...reportFields("hackmaster")],
    compendiums: await compendiumIds(),
  };
  return Object.fromEntries(Object.entries(surface).map(([kind, names]) => [kind, [...new Set(names)].sort()]));
}
