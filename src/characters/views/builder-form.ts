import { EDITIONS } from "../../classic/actor.ts";
import { RACE_FEATURES } from "../../classic/races.ts";
import { ABILITIES, type Ability } from "../../rules/creatures/abilities.ts";
import { isOneOf, keysOf } from "../../shared/lists.ts";
import { choiceOf, wholeNumber } from "../../views/forms/form-values.ts";
import { abilityDice, inEdition, playableClasses, raceAdjustments, type Draft, type PickedSpell } from "../draft.ts";
import { formulaFor, isUnrolled, ROLLED, type Rolled } from "../rolls.ts";
import { isSameSpell } from "../spell-picks.ts";

const HIGHEST_LEVEL = 99;
const HIGHEST_SCORE = 100;

type Figure = Exclude<Rolled, "abilities">;
const FIGURES = ROLLED.filter((what) => what !== "abilities");

/** The draft, and which of its figures came from the dice and not the keyboard. */
export interface Building {
  draft: Draft;
  rolled: readonly (Figure | Ability)[];
}

function clamped(text: string, least: number, most = Number.MAX_SAFE_INTEGER): number | null {
  const number = wholeNumber(text, null);
  return number === null ? null : Math.min(most, Math.max(least, number));
}

function withField(draft: Draft, name: string, text: string): Draft {
  const [group, key = ""] = name.split("-");
  if (isOneOf(["name", "alignment", "otherGear"], name)) return { ...draft, [name]: text };
  if (name === "edition") return inEdition(draft, choiceOf(EDITIONS, text) ?? draft.edition);
  if (name === "race") return { ...draft, race: choiceOf(keysOf(RACE_FEATURES), text) ?? draft.race };
  if (name === "hp") return { ...draft, hp: clamped(text, 1) };
  if (name === "gold" || name === "points") return { ...draft, [name]: clamped(text, 0) };
  if (name === "exceptionalStrength") return { ...draft, exceptionalStrength: clamped(text, 1, 100) };
  if (group === "score" && isOneOf(ABILITIES, key)) {
    const { [key]: _, ...others } = draft.abilities;
    const score = clamped(text, 1, HIGHEST_SCORE);
    return { ...draft, abilities: score === null ? others : { ...others, [key]: score } };
  }
  const classes = draft.classes.map((held, index) => {
    if (String(index) !== key) return held;
    if (group === "level") return { ...held, level: clamped(text, 0, HIGHEST_LEVEL) ?? held.level };
    return group === "class" ? { ...held, name: choiceOf(playableClasses(draft.edition), text) ?? held.name } : held;
  });
  return { ...draft, classes };
}

function withoutRolledScores(draft: Draft, rolled: Building["rolled"]): Building {
  const abilities = Object.fromEntries(Object.entries(draft.abilities).filter(([key]) => !isOneOf(rolled, key)));
  return {
    draft: { ...draft, abilities, ...(rolled.includes("str") && { exceptionalStrength: null }) },
    rolled: rolled.filter((what) => !isOneOf(ABILITIES, what)),
  };
}

/** Applies a changed draft. A rolled figure is cleared if its dice have changed, but a typed figure stays. */
export function changed(building: Building, next: Draft): Building {
  const before = building.draft;
  const isOnSameDice = abilityDice(before.edition) === abilityDice(next.edition);
  const { draft: after, rolled } = isOnSameDice
    ? { ...building, draft: next }
    : withoutRolledScores(next, building.rolled);
  const abilities = { ...after.abilities };
  // Rolled scores are adjusted for the new race. Typed scores are assumed to include the adjustment.
  for (const key of ABILITIES.filter((each) => rolled.includes(each))) {
    const [score, old = 0, next = 0] = [abilities[key], raceAdjustments(before)[key], raceAdjustments(after)[key]];
    if (score !== undefined) abilities[key] = score - old + next;
  }
  const draft = { ...after, abilities };
  const outdated = FIGURES.filter(
    (what) =>
      rolled.includes(what) && JSON.stringify(formulaFor(what, before)) !== JSON.stringify(formulaFor(what, draft)),
  );
  const cleared = Object.fromEntries(outdated.map((what) => [what, null]));
  return { draft: { ...draft, ...cleared }, rolled: rolled.filter((what) => !isOneOf(outdated, what)) };
}

export function typed({ draft, rolled }: Building, name: string, text: string): Building {
  const own = name.replace("score-", "");
  return changed({ draft, rolled: rolled.filter((what) => what !== own) }, withField(draft, name, text));
}

/** Records which figures were rolled. Only scores that were blank count, unless a whole new set was rolled. */
export function afterRoll(building: Building, what: Rolled, after: Draft): Building {
  const { draft, rolled } = changed(building, after);
  const isNewSet = !isUnrolled("abilities", building.draft);
  const scores = ABILITIES.filter((key) => isNewSet || building.draft.abilities[key] === undefined);
  return { draft, rolled: [...new Set([...rolled, ...(what === "abilities" ? scores : [what])])] };
}

export function stepped(counts: Record<string, number>, key: string, by: number): Record<string, number> {
  return { ...counts, [key]: Math.max(0, (counts[key] ?? 0) + by) };
}

export function withWeapon(draft: Draft, weapon: string, isOn: boolean): Draft {
  return { ...draft, weapons: [...draft.weapons.filter((other) => other !== weapon), ...(isOn ? [weapon] : [])] };
}

export function withSpell(draft: Draft, spell: PickedSpell, isOn: boolean): Draft {
  return {
    ...draft,
    spells: [...draft.spells.filter((other) => !isSameSpell(spell, other)), ...(isOn ? [spell] : [])],
  };
}
