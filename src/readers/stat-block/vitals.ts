import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { readHitDice } from "../notation/hit-dice.ts";
import { readMovement } from "../notation/movement.ts";
import { findClasses } from "./class-levels.ts";
import { WORST_DESCENDING } from "./direction.ts";
import { printed, type Draft } from "./draft.ts";
import { armorIn } from "./gear.ts";
import { hasScores } from "./sheets.ts";

/** Descending and ascending AC add up to this where both are printed, and to one more in Basic Fantasy. */
const BOTH_WAYS = 19;
const BASIC_FANTASY = 20;
/** At this AC an attack's difficulty is 0. */
export const ALWAYS_HIT = 20;
export const MOST_CREATURES = 200;

export function readArmorClass(draft: Draft): void {
  const { actor } = draft;
  const field = draft.field("ac") ?? draft.field("ascendingAc");
  if (!field) return;
  const [whole, first, second] = /^([+-]? ?\d{1,2})(?![\d%])\**(?: ?\[([+-]?\d{1,2})\])?/.exec(field.value) ?? [];
  if (!whole || !first) {
    if (/always|roll/i.test(field.value)) {
      actor.ac = ALWAYS_HIT;
      actor.warnings.push(message("Doubt.AlwaysHit", { stated: `“${quote(field.value)}”`, ac: ALWAYS_HIT }));
    } else draft.unread(printed(field));
    return;
  }
  const figure = Number(first.replace(" ", "")) || 0;
  const rest = field.value.slice(whole.length).trim();
  const other = Number(second ?? /^[(/] ?(-?\d+)/.exec(rest)?.[1]);
  const { direction, isForAll, isSettled } = draft.scale;
  actor.origins.ac = printed(field);
  if (field.key === "ascendingAc") actor.ac = BOTH_WAYS - figure;
  else if (second !== undefined || figure + other === BOTH_WAYS)
    actor.ac = figure > WORST_DESCENDING ? Math.min(figure, other) : figure;
  else if (direction === "descending" || (figure <= WORST_DESCENDING && !isForAll)) actor.ac = figure;
  else {
    draft.isAscending = true;
    draft.isBasicFantasy = direction === "ascending20";
    actor.ac = (draft.isBasicFantasy ? BASIC_FANTASY : BOTH_WAYS) - figure;
    const doubt = draft.isBasicFantasy ? "Doubt.AscendingAc" : "Doubt.AscendingFromTen";
    if (!isSettled) actor.warnings.push(message(doubt, { stated: figure, ac: actor.ac }));
  }
  const [aside = ""] = /^(?:(?:\/|or |to |-) ?-?\d+ ?)*(?:\([^()]*\))?/.exec(rest) ?? [];
  if (aside) draft.notes.push(printed(field));
  // "AC 7 (6 with shield)" gives a second figure, and doesn't say what is worn for the first.
  if (!/(?<![+\d])\d/.test(aside)) actor.items.push(...armorIn(aside));
  draft.leave(rest.slice(aside.length));
}

export function readDice(draft: Draft): void {
  const field = draft.field("hd");
  if (!field) return;
  const found = readHitDice(field.value.replace(/^d/, "1d"));
  if (!found) {
    if (field.value === "0") draft.leave("NM");
    else if (findClasses(field.value)) draft.leave(field.value);
    else draft.unread(printed(field));
    return;
  }
  draft.actor.hitDice = found.hitDice;
  draft.actor.origins.hitDice = printed(field);
  const [points = "", list = ""] =
    /^[(,] ?(?=.*hp)(?:hp:? ?)?(\d[\d, x]*)(?![\dd-])(?:hp)?(?: each)?\)?/i.exec(found.rest) ?? [];
  if (points && !draft.field("hp")) readPoints(draft, list, printed(field));
  // A golem's or a demon's hit dice may be given as its hit points.
  const [, least, most] = /^(\d{1,3})(-\d+)? ?(?:hp|hit points)/i.exec(field.value) ?? [];
  if (Number(least) > 1 && most) draft.unread(printed(field));
  else if (least && !most && !draft.field("hp")) readPoints(draft, least, printed(field));
  const rest = found.rest.slice(points.length);
  const bonus = draft.isAscending ? /^\(\+(\d+)\)/.exec(rest) : null;
  if (bonus) setAttackBonus(draft, Number(bonus[1]), printed(field));
  else if (/^(?:-|to |or |[,+/] ?)\d/.test(rest)) draft.unread(printed(field));
  else draft.leave(rest.replace(/^\([SML]\)/, ""));
}

export function readHitPoints(draft: Draft): void {
  const now = draft.field("currentHp");
  const field = draft.field("hp") ?? now;
  if (!field) return;
  const { actor } = draft;
  if (now && now !== field && /^\d{1,3}$/.test(now.value)) actor.currentHp = Number(now.value);
  else if (now && now !== field) draft.notes.push(printed(now));
  const [pair = "", first, second] = /^(\d{1,3}) ?(?:\/|of|\((?=\d+\))) ?(\d{1,3})\)?/.exec(field.value) ?? [];
  const [current = 0, most = 0] = [Number(first), Number(second)].sort((a, b) => a - b);
  // One person's two figures are what is left and the most, in either order.
  const isOne = hasScores(draft.fields) && actor.count === undefined && !field.value.startsWith("/", pair.length);
  if (pair && (isOne || (pair === field.value && current === Number(first) && actor.count !== 2))) {
    actor.currentHp = current;
    readPoints(draft, String(most), printed(field));
    draft.leave(field.value.slice(pair.length));
    return;
  }
  // Hit points that are still to be rolled stand in for hit dice.
  const rolled = /^(?:1 ?- ?|1?d)[1-8]$/.test(field.value) ? readHitDice(`${field.value} hp`) : diceIn(field.value);
  if (rolled) actor.hitDice ??= rolled.hitDice;
  else if (/^\d+ ?[-d] ?\d|^\D/.test(field.value)) draft.unread(printed(field));
  else readPoints(draft, field.value, printed(field));
}

const diceIn = (text: string): ReturnType<typeof readHitDice> =>
  /^\d{1,2}d8(?:[+-]\d{1,2})?$/.test(text) ? readHitDice(text) : undefined;

const POINTS =
  /(\d{1,4})(?![\d'%]|[-d]\d)(?: ?(x|@|at) ?(\d{1,3})| ?\(x ?(\d{1,3})\))?(?: ?(?:hp|each|ea\b\.?|apiece))*(?:,? (?:and|&) |[,/] ?| (?=\d)|$|(?= ?[^\d]))/iy;

/** "7, 6 and 5", "3 each", "2, 3x4". Books print both "3x4" and "4x3" for three of 4, so the count decides. */
function readPoints(draft: Draft, text: string, origin: string): void {
  const { actor } = draft;
  const groups: [times: number, points: number][] = [];
  const swapped: typeof groups = [];
  let end = (POINTS.lastIndex = 0);
  for (let match = POINTS.exec(text); match; match = POINTS.exec(text)) {
    const [, first, , second, times] = match;
    const pair: [number, number] = second ? [Number(first), Number(second)] : [Number(times ?? 1), Number(first)];
    groups.push(pair);
    swapped.push(second ? [pair[1], pair[0]] : pair);
    end = POINTS.lastIndex;
  }
  const size = (list: typeof groups): number => list.reduce((sum, [times]) => sum + times, 0);
  const chosen = size(groups) !== actor.count && size(swapped) === actor.count ? swapped : groups;
  if (size(chosen) === 0 || size(chosen) > MOST_CREATURES || chosen.some(([, points]) => points === 0)) {
    draft.unread(origin);
    return;
  }
  const hp = chosen.flatMap(([times, points]) => Array.from({ length: times }, () => points));
  if (hp.length > 1 && actor.count !== undefined && actor.count !== hp.length) {
    actor.warnings.push(message("Doubt.CountDiffers", { count: actor.count, listed: hp.length }));
  }
  if (hp.length > 1) actor.count ??= hp.length;
  actor.hp = new Set(hp).size === 1 ? hp.slice(0, 1) : hp;
  actor.origins.hp = origin;
  draft.leave(text.slice(end));
}

function setAttackBonus(draft: Draft, bonus: number, origin: string): void {
  draft.actor.thac0 = (draft.isBasicFantasy ? BASIC_FANTASY : BOTH_WAYS) - bonus;
  draft.actor.origins.thac0 = origin;
}

export function readThac0(draft: Draft): void {
  const field = draft.field("thac0") ?? draft.field("attackBonus");
  if (!field) return;
  const [whole, figure] = /^([+-]?\d{1,2})(?!\d)\**(?: ?\[[+-]?\d+\])?/.exec(field.value) ?? [];
  if (!whole || Number(figure) > 25) {
    draft.unread(printed(field));
    return;
  }
  if (field.key === "attackBonus") setAttackBonus(draft, Number(figure), printed(field));
  else {
    draft.actor.thac0 = Number(figure);
    draft.actor.origins.thac0 = printed(field);
  }
  const rest = field.value.slice(whole.length).trim();
  if (/^[(/]/.test(rest)) draft.notes.push(printed(field));
  else draft.leave(rest);
}

export function readMove(draft: Draft): void {
  const field = draft.field("move");
  if (!field) return;
  const { actor } = draft;
  // Terse blocks go straight on to the damage, with no label.
  const [rates = "", ...dice] = field.value.split(/(?<=[\d'")]),? (?=\d{1,2}d\d)/);
  draft.leave(dice.join(" "));
  const movement = readMovement(rates);
  actor.moveText = rates;
  if (!movement && !/^(?:nil|none)\b/i.test(field.value)) {
    draft.unread(printed(field));
    return;
  }
  // Basic Fantasy prints feet a round, and a turning distance in the brackets.
  const isByRound = draft.isBasicFantasy
    ? movement?.form !== "inches"
    : draft.scale.isByRound === true && /^\d+ ?(?:'|ft|feet)(?! ?[(/])/.test(rates);
  actor.move = isByRound ? Number(/\d+/.exec(field.value)?.[0] ?? 0) : (movement?.feetPerRound ?? 0);
  actor.origins.move = printed(field);
  if (movement?.form === "ambiguous" && !isByRound) {
    actor.warnings.push(message("Doubt.MoveUnit", { text: quote(printed(field)), feet: actor.move }));
  }
  const found = findClasses(rates);
  if (found?.isBare && /(?:,|[\d'")]) $/.test(found.before)) {
    actor.moveText = found.before.replace(/,? $/, "");
    draft.leave(found.printed + found.after);
  }
}
