import type { Edition } from "../../classic/actor.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import type { Context, Question } from "../reader.ts";
import { WORST_DESCENDING } from "../stat-block/direction.ts";
import type { Draft } from "../stat-block/draft.ts";
import { armorIn } from "../stat-block/gear.ts";
import { ALWAYS_HIT } from "../stat-block/vitals.ts";
import { plainFigure } from "./cells.ts";
import { shown, type MappedRow } from "./record.ts";

/** Upward scales are named for what AC and its descending twin add up to. */
const SCALES = ["descending", "ascending19", "ascending20"] as const;
const SUMS = { ascending19: 19, ascending20: 20 };
const FIGURE = /^([+-]? ?\d{1,2})(?![\d%]|[.,]\d)\**\s*(?:[[(/] ?(-?\d{1,2})[\])]?$)?/;

export interface AcScale {
  scale: (typeof SCALES)[number];
  /** Nobody has confirmed it. */
  isGuess?: boolean;
  question?: Question;
}

/** The figure, and for "7 [12]" or "12 (7)" the descending one of the two. */
function figureIn(value: string): { figure: number; descending?: number; rest: string } | undefined {
  const [whole, first, second] = FIGURE.exec(value) ?? [];
  if (!whole || !first) return undefined;
  const [figure, other] = [Number(first.replace(" ", "")) || 0, Number(second)];
  if (figure + other === SUMS.ascending19) return { figure, descending: Math.min(figure, other), rest: "" };
  return { figure, rest: value.slice(first.length).replace(/^\**\s*/, "") };
}

/** Nothing in a table says which way AC runs, so the figures decide, and the user is asked unless they are plain. */
export function acScale(rows: readonly MappedRow[], { answers }: Context): AcScale {
  const has = (...fields: Parameters<MappedRow["all"]>): boolean => rows.some((row) => row.all(...fields).length > 0);
  const read = rows.flatMap((row) => figureIn(plainFigure(row.value("ac") || row.value("ascendingAc"))) ?? []);
  const figures = read.flatMap(({ figure, descending }) => (descending === undefined ? figure : []));
  const high = figures.filter((figure) => figure > WORST_DESCENDING).length;
  const low = figures.filter((figure) => figure < WORST_DESCENDING).length;
  // Dolmenwood, with its save against doom, counts upward too.
  const hasDoom = /doom/i.test(rows[0]?.cell("saveDeath")?.label ?? "");
  const seemsUpward = (hasDoom || (has("attackBonus") && low === 0)) && !has("thac0");
  if (figures.length === 0 || (high === 0 && !seemsUpward && has("ac") && !answers.ac)) {
    return { scale: "descending" };
  }
  // Basic Fantasy's monsters save as a class, where the other upward games print figures.
  const hasSaveFigures = has("saveDeath") || rows.some((row) => /^D? ?\d/.test(row.value("save")));
  const upward = hasSaveFigures || has("thac0") || !has("ac") || high === 0 ? "ascending19" : "ascending20";
  const guess = !has("ac") || high > low || seemsUpward ? upward : "descending";
  const answer = isOneOf(SCALES, answers.ac) ? answers.ac : undefined;
  const isGuess = !answer && has("ac");
  const question = {
    id: "ac",
    text: message("Record.AcQuestion"),
    sample: [...new Set(figures)].slice(0, 8).join(" · "),
    options: SCALES.map((value) => ({ value, label: message(`Record.Ac.${value}`) })),
    answer: answer ?? guess,
    isDoubtful: isGuess,
  };
  return { scale: question.answer, isGuess, question };
}

/** "armor +4, dex +3": a list of what protects, with no AC of its own. */
function sumOfBonuses(value: string): number | undefined {
  const parts = value.split(", ").map((part) => /^[\p{L}_ ]+ ([+-]\d{1,2})$/u.exec(part)?.[1]);
  return parts.every(Boolean) ? parts.reduce((sum, part) => sum + Number(part), 0) : undefined;
}

export function readAc(draft: Draft, row: MappedRow, { scale, isGuess }: AcScale, edition: Edition): void {
  const { actor } = draft;
  const cell = row.cell("ac") ?? row.cell("ascendingAc");
  if (!cell) return;
  const found = figureIn(cell.value);
  const bonus = sumOfBonuses(cell.value);
  if (found) {
    const { figure, descending, rest } = found;
    const upward =
      scale !== "descending" ? scale : cell.field === "ascendingAc" && !row.cell("ac") ? "ascending19" : undefined;
    actor.ac = descending ?? (upward ? SUMS[upward] - figure : figure);
    if (descending === undefined && isGuess && (upward ?? figure > WORST_DESCENDING)) {
      actor.warnings.push(message(upward ? "Record.AcUpward" : "Record.AcDownward", { stated: figure, ac: actor.ac }));
    }
    if (/^(?:[-|]|to |or )/.test(rest)) draft.unread(shown(cell));
    else if (rest) draft.notes.push(shown(cell));
    if (/^\(.*\)$/.test(rest) && !/(?<![+\d])\d/.test(rest)) actor.items.push(...armorIn(rest));
  } else if (bonus !== undefined) {
    actor.ac = (edition.startsWith("adnd") ? WORST_DESCENDING : WORST_DESCENDING - 1) - bonus;
    actor.warnings.push(message("Record.AcBonuses", { text: quote(cell.value), ac: actor.ac }));
  } else if (/always|no (?:hit )?roll/i.test(cell.value)) {
    actor.ac = ALWAYS_HIT;
    actor.warnings.push(message("Doubt.AlwaysHit", { stated: `“${quote(cell.value)}”`, ac: ALWAYS_HIT }));
  } else draft.unread(shown(cell));
  if (actor.ac !== undefined) actor.origins.ac = shown(cell);
}
