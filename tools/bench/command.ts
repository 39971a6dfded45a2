import { zipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, type Figure } from "./figure.ts";
import { actorLines, moduleText } from "./inputs.ts";

const [FEW, MANY] = [1000, 10_000];
const RUNS = 3;

const TELL_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const PARSE_AND_PRINT = `const lines = fs.readFileSync(process.argv[1], "utf8").split("\\n");
  console.log(lines.map((line) => JSON.stringify(JSON.parse(line))).join("\\n"));`;

interface Cost {
  seconds: number;
  megabytes: number;
}

/** Of a whole Node process, whose output goes to `check`. */
function costOf(args: readonly string[], check: (output: string) => boolean): Cost {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { output } = spawnSync(process.execPath, ["--import", TELL_MEMORY, ...args], {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      maxBuffer: Infinity,
    });
    const seconds = (performance.now() - start) / 1000;
    if (!check(String(output[1]))) throw new Error(`Wrong output from ${args.join(" ")}: ${String(output[2])}`);
    return { seconds, megabytes: Number(output[3]) / 1000 };
  });
  return { seconds: median(runs.map((run) => run.seconds)), megabytes: median(runs.map((run) => run.megabytes)) };
}

function costToConvert(path: string, count: number): Cost {
  const hasAll = (output: string): boolean => (JSON.parse(output) as { actors: unknown[] }).actors.length === count;
  return costOf(["dist/cli/simgens.mjs", "convert", "--report", path], hasAll);
}

function againstParsing(folder: string): Figure[] {
  const path = join(folder, "actors.db");
  writeFileSync(path, actorLines(MANY).join("\n"));
  const parsing = costOf(["--eval", PARSE_AND_PRINT, path], (output) => output.trim().split("\n").length === MANY);
  const { seconds } = costToConvert(path, MANY);
  return [
    { what: `${MANY} actors in NeDB, s`, measured: seconds },
    { what: "… times parsing and printing them", measured: seconds / parsing.seconds, goal: 3 },
  ];
}

function growth(form: string, write: (count: number) => string): Figure[] {
  const [few, many] = [costToConvert(write(FEW), FEW), costToConvert(write(MANY), MANY)];
  return [
    { what: `${MANY} actors as ${form}, s`, measured: many.seconds },
    { what: `… times the time of ${FEW}`, measured: many.seconds / few.seconds, goal: 11 },
    { what: `… times the memory of ${FEW}`, measured: many.megabytes / few.megabytes, goal: 11 },
  ];
}

/** The zip is padded to 24 kB with a picture, so that only its count of actors is past a limit. */
function crowdedZip(folder: string, files: number): Figure {
  const table = Buffer.from(`Name,AC,HD\n${"a,6,1\n".repeat(120_000 / files)}`);
  const tables = Object.fromEntries(Array.from({ length: files }, (_, index) => [`${index}.csv`, table]));
  const path = join(folder, `crowded-${files}.zip`);
  writeFileSync(path, zipSync({ ...tables, "pad.png": randomBytes(24_000 - zipSync(tables).length) }));
  const isRefused = (output: string): boolean => output.includes("actors or entries");
  const { seconds } = costOf(["dist/cli/simgens.mjs", "convert", "--report", path], isRefused);
  return { what: `Refusing a 24 kB zip of 120,000 actors in ${files} file(s), s`, measured: seconds, goal: 5 };
}

export function commandFigures(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "simgens-bench-"));
  const writeFiles = (count: number): string => {
    const path = join(folder, String(count));
    mkdirSync(path);
    for (const [index, line] of actorLines(count).entries()) writeFileSync(join(path, `${index}.json`), line);
    return path;
  };
  const writeText = (count: number): string => {
    const path = join(folder, `${count}.txt`);
    writeFileSync(path, moduleText(count));
    return path;
  };
  try {
    const refusals = [1, 12].map((files) => crowdedZip(folder, files));
    return [...refusals, ...againstParsing(folder), ...growth("files", writeFiles), ...growth("text", writeText)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
