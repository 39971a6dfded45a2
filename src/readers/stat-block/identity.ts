import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { CLASS_NAME, classCalled, isDemihuman } from "../notation/classes.ts";
import { RACE_NAME, raceIn } from "../notation/races.ts";
import { findClasses } from "./class-levels.ts";
import { printed, type Draft } from "./draft.ts";
import type { Heading } from "./heading.ts";
import { hasScores } from "./sheets.ts";

/** "Dual-classed", "formerly a fighter". */
export const DUAL = /\(?\b(?:dual[- ]?class(?:ed)?|former(?:ly)?(?: an?)?|ex-(?=[a-z]))\)?/i;

/** A figure, a lone letter, or a piece of a table or a sentence. */
const ODD_NAME =
  /^(?!\d+(?:st|nd|rd|th|-\p{L}))[^\p{L}"']|^[^(]*\)|[;=]|^.$|-sized |:\/\/|^(?:My |Our |(?:Alignment|Level|Class|Race|Stats|Attributes|Combat)$)|^(?:SIZE|FREQUENCY|ALIGNMENT) |\p{Ll}{3}\.$|\b(?:[Hh]e|[Ss]he|[Ii]t|[Tt]hey|(?:him|her|it)self)\b /u;

const DESCRIPTION = new RegExp(
  String.raw`^(?:(?:male|female|human|lawful|neutral|chaotic)\b|(?:${RACE_NAME}),? (?:${CLASS_NAME})$)`,
  "i",
);

/** Someone with ability scores has a name, and "Human Male Wizard" is not it. */
function isOnlyDescribed({ actor, fields }: Draft): boolean {
  return hasScores(fields) && DESCRIPTION.test(actor.name);
}

/** Name, count, classes and race, from labelled fields or else from the words ahead of the block. */
export function readIdentity(draft: Draft, heading: Heading): void {
  const { actor } = draft;
  const named = draft.field("name")?.value;
  // OCR takes a capital O for a zero.
  actor.name = (named ?? heading.name).replace(/\b0(?=[a-z]{2})/g, "O");
  if (named === undefined) {
    // A figure that strayed from a table is no name.
    if (!/\p{L}{2}|^\p{L}/u.test(actor.name)) actor.name = "";
    actor.classes = heading.classes;
    actor.count = heading.count;
    actor.race = heading.race;
    actor.isDualClassed = heading.isDualClassed;
    for (const piece of heading.loose) draft.leave(piece);
  }
  if (!actor.name) actor.warnings.push(message("Doubt.NoName"));
  else if (named === undefined && (heading.isGuess || ODD_NAME.test(actor.name) || isOnlyDescribed(draft)))
    actor.warnings.push(message("Doubt.NameGuessed"));
  else if (named === undefined && heading.above)
    actor.warnings.push(message("Doubt.NameWrapped", { text: quote(heading.above) }));

  const count = draft.field("count");
  if (count && /^[1-9]\d{0,2}$/.test(count.value)) actor.count = Number(count.value);
  else if (count) draft.notes.push(printed(count));
  const race = draft.field("race");
  if (race) actor.race = raceIn(race.value) ?? race.value.toLowerCase();
  readStatedClass(draft);
}

const MOST_SIZES = 5;

/** Where creatures of many sizes have one name, it is more likely a label that stands above each of them. */
export function doubtSharedNames(drafts: readonly Draft[]): void {
  const sizes = new Map<string, Set<number | undefined>>();
  for (const { actor } of drafts)
    sizes.set(actor.name, (sizes.get(actor.name) ?? new Set<number | undefined>()).add(actor.hitDice?.dice));
  for (const { actor } of drafts) {
    const isDoubted = actor.warnings.some(({ id }) => id === "Doubt.NameGuessed" || id === "Doubt.NoName");
    if (!isDoubted && (sizes.get(actor.name)?.size ?? 0) > MOST_SIZES)
      actor.warnings.push(message("Doubt.NameGuessed"));
  }
}

function readStatedClass(draft: Draft): void {
  const { actor } = draft;
  const [held, level] = [draft.field("class")?.value, draft.field("level")?.value];
  const whole = [held, level].filter(Boolean).join(" ");
  if (!whole) return;
  const stated = whole
    .replace(DUAL, "")
    .replace(/\((\d{1,2})\)/g, "$1")
    .replace(/ {2,}/g, " ")
    .trim();
  if (stated !== whole) actor.isDualClassed = true;
  actor.race ??= raceIn(stated);
  // With no class of its own, a level goes with a demihuman's race, or with the last word of the name.
  const implied = actor.race && isDemihuman(actor.race) ? actor.race : (actor.name.split(/[ ,(]/).at(-1) ?? "");
  const found = findClasses(stated) ?? (held ? undefined : findClasses(`${implied} ${stated}`));
  const [, name, figure] = /^(\D+) (\d{1,2})$/.exec(stated) ?? [];
  if (found) actor.classes = found.classes;
  else if (stated === "0" || /^(?:NM|normal (?:man|human))\b/i.test(stated)) draft.leave("NM");
  else if (name) actor.classes = [{ name: classCalled(name) ?? name.toLowerCase(), level: Number(figure) }];
  else if (!level && classCalled(stated) && !draft.field("hd")) {
    actor.classes = [{ name: classCalled(stated) ?? "", level: 1 }];
    actor.warnings.push(message("Doubt.TextNoLevel"));
  } else draft.unread([...draft.all("class"), ...draft.all("level")].map(printed).join(", "));
}

/** "P8" is a paladin in the first edition and mostly a priest in the second, whose blocks print a THAC0. */
export function settlePriest(draft: Draft, text: string): void {
  const { actor } = draft;
  const held = actor.classes.find(({ name }) => name === "paladin");
  if (!held || !draft.field("thac0") || /\bpal/i.test(text)) return;
  const castsEarly = held.level < 9 && draft.field("spells") !== undefined;
  if (castsEarly || !/^(?:LG|lawful good)/i.test(actor.alignment ?? "LG")) held.name = "cleric";
  else actor.warnings.push(message("Doubt.PaladinOrPriest", { level: held.level }));
}

/** Race counts only where it is apart from class, and a change of class only where there are two. */
export function settleIdentity({ actor }: Draft): void {
  if (actor.classes.length === 0 || actor.classes.some(({ name }) => name === actor.race)) actor.race = undefined;
  if (actor.classes.length < 2) actor.isDualClassed = undefined;
  // In AD&D a human can have two classes only one after the other.
  else if (actor.race === "human") actor.isDualClassed = true;
}
