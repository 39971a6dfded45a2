import { rollerChance } from "../rules/checks/contest.ts";
import { phaseNote, planPhase, ratingOf, type Battle, type Force } from "../rules/combat/battle.ts";
import { isOneOf } from "../shared/lists.ts";
import { message, type Translate } from "../shared/message.ts";
import { wholeBetween, wholeNumber } from "../views/forms/form-values.ts";
import { selecting } from "../views/forms/options.ts";
import { percentOf } from "./party.ts";

const RATED = { least: 1, usual: 5, most: 10 };

/** A removed force keeps its place in the list, so the phases that it fought still count against the others. */
interface ListedForce extends Force {
  isRemoved?: boolean;
}

export type Sides = Record<"attacker" | "defender", number>;

function inTheField(forces: readonly ListedForce[]): (Force & { index: number })[] {
  return forces.flatMap((force, index) => (force.isRemoved ? [] : { ...force, index }));
}

export function withoutForce(battle: Battle, index: number): Battle {
  const forces = battle.forces.map((force, at): ListedForce => (at === index ? { ...force, isRemoved: true } : force));
  return { ...battle, forces };
}

/** Returns the picked sides, replacing a removed force with the first available one. */
export function sidesIn({ forces }: Battle, picked: Sides): Sides {
  const places = inTheField(forces).map(({ index }) => index);
  const standIn = (place: number, other: number): number =>
    places.includes(place) ? place : (places.find((each) => each !== other) ?? other);
  const attacker = standIn(picked.attacker, picked.defender);
  return { attacker, defender: standIn(picked.defender, attacker) };
}

export function withNewForce(battle: Battle, t: Translate): Battle {
  const name = t(message("Battle.force", { number: battle.forces.length + 1 }));
  return { ...battle, forces: [...battle.forces, { name, rated: RATED.usual, leaders: 0, deeds: 0 }] };
}

export function newBattle(t: Translate): Battle {
  return withNewForce(withNewForce({ forces: [], phases: [] }, t), t);
}

export function withForceField(battle: Battle, index: number, field: string, text: string): Battle {
  function changed(force: Force): Force {
    if (field === "name") return { ...force, name: text.trim() || force.name };
    if (field === "rated") return { ...force, rated: wholeBetween(text, RATED.least, RATED.most, force.rated) };
    return isOneOf(["leaders", "deeds"], field) ? { ...force, [field]: wholeNumber(text, 0) } : force;
  }
  return { ...battle, forces: battle.forces.map((force, at) => (at === index ? changed(force) : force)) };
}

export function battleView(battle: Battle, { attacker, defender }: Sides, t: Translate): object {
  const {
    plans: [plan],
    notes = [],
  } = planPhase(battle, attacker, defender);
  const forces = inTheField(battle.forces);
  const options = forces.map(({ name, index }) => ({ value: String(index), label: name }));
  return {
    forces: forces.map((force) => ({ ...force, rating: ratingOf(battle, force.index) })),
    hasSpare: forces.length > 2,
    attackers: selecting(options, String(attacker)),
    defenders: selecting(options, String(defender)),
    chance: plan && t(percentOf(rollerChance(plan))),
    refusal: t(notes),
    phases: battle.phases
      .map((_, index) => ({
        name: t(message("Battle.phase", { number: index + 1 })),
        note: t(phaseNote(battle, index) ?? ""),
      }))
      .reverse(),
  };
}
