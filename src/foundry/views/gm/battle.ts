import { phaseNote, planPhase, ratingOf, type Battle, type Force } from "../../../rules/battle.ts";
import { rollerChance } from "../../../rules/contest.ts";
import { isOneOf } from "../../../rules/lists.ts";
import { message, type Translate } from "../../../rules/message.ts";
import { wholeNumber } from "../form-values.ts";
import { selecting } from "../options.ts";
import { percentOf } from "./party.ts";

const RATED = { least: 1, usual: 5, most: 10 };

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
    if (field === "rated")
      return { ...force, rated: Math.min(RATED.most, Math.max(RATED.least, wholeNumber(text, force.rated))) };
    return isOneOf(["leaders", "deeds"], field) ? { ...force, [field]: wholeNumber(text, 0) } : force;
  }
  return { ...battle, forces: battle.forces.map((force, at) => (at === index ? changed(force) : force)) };
}

export function battleView(battle: Battle, attacker: number, defender: number, t: Translate): object {
  const {
    plans: [plan],
    notes = [],
  } = planPhase(battle, attacker, defender);
  const options = battle.forces.map(({ name }, index) => ({ value: String(index), label: name }));
  return {
    forces: battle.forces.map((force, index) => ({ ...force, rating: ratingOf(battle, index) })),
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
