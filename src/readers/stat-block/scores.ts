import { ABILITIES, type Ability } from "../../rules/creatures/abilities.ts";
import { message } from "../../shared/message.ts";
import { functionsCalled } from "../notation/functions.ts";
import { printed, type Draft } from "./draft.ts";

const BY_INITIAL: Record<string, Ability> = { S: "str", I: "int", W: "wis", D: "dex", C: "con" };
export const HIGHEST_SCORE = 25;

/** 18/00 is the highest. */
function takePercentile({ actor }: Draft, score?: string, percentile?: string): void {
  if (score === "18" && percentile) actor.exceptionalStrength = Number(percentile) || 100;
}

/** Ability scores, each under its own label or in a run such as "S 14, I 9, W 11, D 13, C 12, Ch 10". */
export function readScores(draft: Draft): void {
  const { abilities, origins } = draft.actor;
  const run = draft.field("scores")?.value ?? "";
  let end = 0;
  for (const match of run.matchAll(
    /[,;]? ?([SIWDC])([a-z]{0,2})[:.]? ?(\d{1,2})(?: ?[/(](\d\d)%?\)?)?(?: ?\([+-]?\d\))?/gy,
  )) {
    const [whole, initial = "", letters, score, percentile] = match;
    if (initial === "S") takePercentile(draft, score, percentile);
    // Some books print a plain C for both, constitution first.
    const isCharisma = initial === "C" && (letters?.startsWith("h") === true || (!letters && "con" in abilities));
    abilities[isCharisma ? "cha" : (BY_INITIAL[initial] ?? "str")] = Number(score);
    end = match.index + whole.length;
    origins.abilities = run.slice(0, end);
  }
  draft.leave(run.slice(end));

  for (const ability of ABILITIES) {
    const field = draft.field(ability);
    if (!field) continue;
    const [whole, score, percentile] =
      /^(\d{1,2})(?![\d-])(?: ?[/(] ?(\d\d|100)%?\)?)?(?: ?\([+-]\d[^()]*\)| ?[+-]\d| ?\(0\))?/.exec(field.value) ?? [];
    if (whole && Number(score) > 0 && Number(score) <= HIGHEST_SCORE) {
      abilities[ability] = Number(score);
      if (ability === "str") takePercentile(draft, score, percentile);
      origins.abilities = origins.abilities
        ? `${origins.abilities}, ${field.label} ${whole}`
        : `${field.label} ${whole}`;
      draft.leave(field.value.slice(whole.length));
    } else draft.notes.push(printed(field));
  }
  // A module's block, which has a morale, may give only those that matter. On a sheet, some were missed.
  const missing = ABILITIES.filter((ability) => !(ability in abilities));
  if (missing.length > 0 && missing.length < 3 && !run && !draft.field("morale"))
    draft.actor.warnings.push(message("Doubt.SomeScores", { names: missing.map((name) => name.toUpperCase()) }));
}

/** "Open Locks 30%", "HN 1-3". */
export function readChances(draft: Draft): void {
  for (const { value } of draft.all("chance")) {
    const [whole = "", name = "", percent, inSix] =
      /^(\D+?):? ?(?:(\d+) ?%|1-(\d)(?: on 1?d6| in 6)?)/.exec(value) ?? [];
    const chance = percent ? { upTo: Number(percent), die: 100 } : { upTo: Number(inSix), die: 6 };
    for (const key of functionsCalled(name)) draft.actor.chances[key] = chance;
    draft.leave(value.slice(whole.length));
  }
}
