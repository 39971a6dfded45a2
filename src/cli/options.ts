import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { EDITIONS, type Edition } from "../classic/actor.ts";
import { WEAPON_SKILL_SETTINGS, type WeaponSkillSetting } from "../convert/simgens/settings.ts";
import type { Answers } from "../readers/reader.ts";
import { POINT_SETTINGS, type PointSetting } from "../rules/advancement.ts";
import { isOneOf } from "../rules/lists.ts";

export const USAGE = `Usage: simgens convert <file or folder>... [options]

Converts classic D&D characters and monsters to SIMGENS actors, one file each,
for Foundry's Import Data. It reads text, PDF, CSV, JSON, YAML and XML files,
zips, and Foundry's packs and world folders.

  --out <folder>     where to write (default: simgens-actors)
  --force            replace files that are there already
  --report           write no files; print a JSON report
  --edition rc|bx|adnd1e|adnd2e
                     overrule the edition that was inferred
  --answer <id>=<value>
                     answer a question of the report, such as what a column
                     holds; may be given many times
  --weapons all|choices
                     skill in every permitted weapon (default), or only in as
                     many as the Rules Cyclopedia's weapon choices allow
  --points roll|average|none
                     award points for the levels that characters have
                     (default: roll)
  --seed <number>    seed for the dice, so that a run can be repeated
  --help, --version

Exit status: 0 if every input gave actors, 1 if one did not or a file could not
be written, 2 for a wrong call.`;

export interface ConvertOptions {
  paths: string[];
  out: string;
  force: boolean;
  report: boolean;
  edition?: Edition;
  answers: Answers;
  weaponSkills?: WeaponSkillSetting;
  points: PointSetting;
  seed: number;
}

export type Call = { command: "help" | "version" } | ({ command: "convert" } & ConvertOptions);

function choice<Value extends string>(
  flag: string,
  value: string | undefined,
  allowed: readonly Value[],
): Value | undefined {
  const lowered = value?.toLowerCase();
  if (lowered === undefined || isOneOf(allowed, lowered)) return lowered;
  throw new Error(`--${flag} takes ${allowed.join(" or ")}, not "${lowered}".`);
}

function answerOf(pair: string): [id: string, value: string] {
  // An id may hold a column's heading, and so any sign.
  const at = pair.lastIndexOf("=");
  if (at < 1) throw new Error(`--answer takes id=value, not "${pair}".`);
  return [pair.slice(0, at), pair.slice(at + 1)];
}

/** Throws, with the cause, for a wrong call. */
export function parseCall(args: string[]): Call {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: "string", default: "simgens-actors" },
      force: { type: "boolean", default: false },
      report: { type: "boolean", default: false },
      edition: { type: "string" },
      answer: { type: "string", multiple: true, default: [] },
      weapons: { type: "string" },
      points: { type: "string" },
      seed: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean" },
    },
  });
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const [command, ...paths] = positionals;
  if (command !== "convert") throw new Error(command ? `There is no command "${command}".` : "Name a command.");
  if (paths.length === 0) throw new Error("Name at least one file or folder to convert.");
  if (values.seed !== undefined && !/^-?\d+$/.test(values.seed))
    throw new Error(`--seed takes a whole number, not "${values.seed}".`);

  const edition = choice("edition", values.edition, EDITIONS);
  const weaponSkills = choice("weapons", values.weapons, WEAPON_SKILL_SETTINGS);
  const answers = Object.fromEntries(values.answer.map(answerOf));
  const points = choice("points", values.points, POINT_SETTINGS) ?? "roll";
  const seed = values.seed === undefined ? randomInt(2 ** 31) : Number(values.seed);
  const { out, force, report } = values;
  return { command, paths, out, force, report, edition, answers, weaponSkills, points, seed };
}
