import { isKeyOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { POINT, scoreOf, type Score } from "../score.ts";
import {
  column,
  MARK,
  numberIn,
  optional,
  whole,
  type Fault,
  type TableRow,
  type TableCells,
  type TableRules,
} from "./table.ts";

const HALF = 50;

/** How the percentile gives the fraction. Halves round up. `new` is a second roll, and has no entry. */
const FRACTIONS = {
  same: (p: number) => p,
  low: (p: number) => Math.ceil(p / 2),
  high: (p: number) => Math.ceil(p / 2) + HALF,
  down: (p: number) => p - HALF,
  up: (p: number) => p + HALF,
};

/** An AD&D score in hundredths: 17 is 1700, 18/76 is 1876, and 18/00 is 1899.5, to stay under 19. */
export function rankOf(score: number, exceptional?: number): number {
  return score * POINT + Math.min(exceptional ?? 0, 99.5);
}

function rankIn(cell: string | undefined): number | undefined {
  const [, score, percentile] = /^(\d{1,2})(?:\/(\d\d))?$/.exec(cell ?? "") ?? [];
  if (!score || (percentile && score !== "18")) return undefined;
  return rankOf(Number(score), percentile ? Number(percentile) || POINT : undefined);
}

function ranksOf({ from, to = from }: TableRow): [number, number] {
  return [rankIn(from) ?? 0, rankIn(to) ?? 0];
}

/** The rows for one AD&D score, by rising percentile. None if it is off the chart. */
export function bandsFor(rows: readonly TableRow[], rank: number): TableRow[] {
  return rows.filter((row) => rank >= ranksOf(row)[0] && rank <= ranksOf(row)[1]).sort((a, b) => upTo(a) - upTo(b));
}

export function upTo(row: TableRow): number {
  return numberIn(row["p up to"]) ?? POINT;
}

export function needsSecondRoll({ fraction }: TableRow): boolean {
  return fraction?.toLowerCase() === "new";
}

/** Returns the score that a chart row gives. `p` is the percentile, or the second roll if the row asks for one. */
export function scoreBy(row: TableRow, classicScore: number, p: number): Score {
  const kind = row.fraction?.toLowerCase() ?? "";
  const fixed = numberIn(kind);
  const fraction = isKeyOf(FRACTIONS, kind) ? FRACTIONS[kind](p) : fixed === undefined ? p : fixed || POINT;
  return scoreOf(numberIn(row.score) ?? classicScore, fraction);
}

function check(rows: readonly TableRow[]): Fault | undefined {
  for (const [index, row] of rows.entries()) {
    const [from, to] = ranksOf(row);
    const peers = rows.filter((other) => ranksOf(other)[0] <= to && ranksOf(other)[1] >= from);
    const start = 1 + Math.max(0, ...peers.map(upTo).filter((top) => top < upTo(row)));
    const kind = row.fraction?.toLowerCase();
    const faults = {
      backwards: from > to,
      overlap: peers.some(
        (other) => other !== row && (ranksOf(other).join() !== ranksOf(row).join() || upTo(other) === upTo(row)),
      ),
      percentiles: Math.max(...peers.map(upTo)) !== POINT,
      fraction: (kind === "down" && start <= HALF) || (kind === "up" && upTo(row) > HALF),
    };
    const cause = (["backwards", "overlap", "percentiles", "fraction"] as const).find((each) => faults[each]);
    if (cause) return { row: index, cause: message(`Hack.fault.${cause}`) };
  }
  return undefined;
}

const classicScore = (name: string): ReturnType<typeof column> =>
  column(name, (cell) => rankIn(cell) !== undefined, message("Hack.fault.classicScore"));

/** A line is a range of AD&D scores, its bands as "top percentile:score:fraction", and its marks. */
function chart(lines: string): TableRules {
  const rows: TableCells = lines.split(";").flatMap((line) => {
    const [range = "", ...words] = line.trim().split(" ");
    const [from = "", to = ""] = range.split("-");
    const marks = words.filter((word) => !word.includes(":")).join(" ");
    return words.filter((word) => word.includes(":")).map((band) => [from, to, ...band.split(":"), marks]);
  });
  const kinds = [...Object.keys(FRACTIONS), "new"];
  const columns = [
    classicScore("from"),
    optional(classicScore("to")),
    whole("p up to", 1),
    column("score", (cell) => /^(?:same|[1-9]\d?)$/i.test(cell), message("Hack.fault.score")),
    column(
      "fraction",
      (cell) => kinds.includes(cell.toLowerCase()) || /^\d\d?$/.test(cell),
      message("Hack.fault.fractionKind", { kinds }),
    ),
    MARK,
  ];
  return { columns, key: ["from", "p up to"], rows, check };
}

export const CHARTS = {
  str: chart(`3-10 100:same:same; 11 100:11:low; 12 100:11:high; 13 100:12:low; 14 100:12:high; 15 100:13:same;
    16 50:14:new 100:15:down rebuilt; 17 100:15:high; 18 50:16:new 100:17:down rebuilt; 18/01-18/50 100:17:high;
    18/51-18/75 100:18:low; 18/76-18/90 100:18:high; 18/91-18/99 100:19:low; 18/00 99:19:high 100:20:01 guessed`),
  dex: chart(`3 100:4:same; 4 50:5:new 100:6:down rebuilt; 5 50:6:up 100:7:down rebuilt; 6 50:7:up 100:8:new rebuilt;
    7-8 100:9:low; 9 100:9:high; 10 100:10:same; 11 100:11:low; 12 100:11:high; 13 100:12:low; 14 100:12:high;
    15 33:13:new 66:14:new 100:15:new rebuilt guessed; 16 100:16:low; 17 50:16:up 100:17:down rebuilt; 18 100:17:high;
    19 100:18:same`),
  con: chart(`3 100:6:same; 4 50:7:new 100:8:down rebuilt; 5 100:8:high; 6 100:9:same; 7-8 100:10:low; 9-10 100:10:high;
    11-12 100:11:low guessed; 13-14 100:11:high guessed; 15 50:12:new 100:13:new rebuilt guessed;
    16 50:14:new 100:15:new rebuilt guessed; 17 50:16:new 100:17:new rebuilt guessed; 18 100:18:same`),
};
