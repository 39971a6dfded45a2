import { message, type Message } from "../../shared/message.ts";
import type { ContestPlan, Stance } from "../checks/contest.ts";
import { ruleOfTen, succeeds } from "../checks/opposed.ts";
import { NOBODY, refused, stance } from "../checks/stance.ts";
import { adjustment } from "../checks/sum.ts";

const MARGIN_A_LOSS = 5;

export interface Force {
  name: string;
  /** From 1 to 10, by the Rule of Ten. */
  rated: number;
  /** The GM's modifiers. `deeds` counts for one phase only. */
  leaders: number;
  deeds: number;
}

/** One round of a battle. `attacker` and `defender` are indexes into `Battle.forces`. */
export interface Phase {
  attacker: number;
  defender: number;
  margin: number;
  /** The `deeds` modifiers that this phase used up, kept so that an undo can restore them. */
  deeds?: { attacker: number; defender: number };
}

export interface Battle {
  forces: readonly Force[];
  phases: readonly Phase[];
}

/** R44. The loser's rating drops by 1, and 1 more for each full 5 of margin. A tie goes to the attacker (R1). */
export function lossIn({ attacker, defender, margin }: Phase): { loser: number; loss: number } {
  return { loser: succeeds(margin) ? defender : attacker, loss: 1 + Math.floor(Math.abs(margin) / MARGIN_A_LOSS) };
}

/** R44. Returns a force's current rating, which starts between 2 and 20. At 0 the force is broken. */
export function ratingOf({ forces, phases }: Battle, force: number): number {
  const lost = phases.map(lossIn).reduce((sum, { loser, loss }) => sum + (loser === force ? loss : 0), 0);
  return Math.max(0, ruleOfTen(forces[force]?.rated ?? 0) - lost);
}

function stanceOf(battle: Battle, index: number, { name, leaders, deeds }: Force, role: Message): Stance {
  return stance({ ...NOBODY, name }, role, [
    { label: message("Battle.rating"), value: ratingOf(battle, index) },
    ...adjustment(message("Battle.leaders"), leaders),
    ...adjustment(message("Battle.deeds"), deeds),
  ]);
}

/** R44. One opposed roll of the ratings, the attacker attempting. */
export function planPhase(battle: Battle, attacker: number, defender: number): ContestPlan {
  const [first, second] = [battle.forces[attacker], battle.forces[defender]];
  if (!first || !second || attacker === defender) return refused(message("Battle.needsTwo"));
  const broken = [attacker, defender].find((index) => ratingOf(battle, index) === 0);
  if (broken !== undefined) return refused(message("Battle.broken", { name: battle.forces[broken]?.name ?? "" }));
  const attempt = stanceOf(battle, attacker, first, message("Battle.attacker"));
  const opposing = stanceOf(battle, defender, second, message("Battle.defender"));
  const title = message("Battle.phase", { number: battle.phases.length + 1 });
  return { kind: "check", title, plans: [{ test: "check", attempt, opposing }] };
}

export function afterPhase({ forces, phases }: Battle, phase: Phase): Battle {
  const hasFought = (index: number): boolean => index === phase.attacker || index === phase.defender;
  const deeds = { attacker: forces[phase.attacker]?.deeds ?? 0, defender: forces[phase.defender]?.deeds ?? 0 };
  return {
    forces: forces.map((force, index) => (hasFought(index) ? { ...force, deeds: 0 } : force)),
    phases: [...phases, { ...phase, deeds }],
  };
}

export function beforeLastPhase({ forces, phases }: Battle): Battle {
  const last = phases.at(-1);
  const deedsOf = (index: number): number | undefined =>
    index === last?.attacker ? last.deeds?.attacker : index === last?.defender ? last.deeds?.defender : undefined;
  return {
    forces: forces.map((force, index) => ({ ...force, deeds: deedsOf(index) ?? force.deeds })),
    phases: phases.slice(0, -1),
  };
}

/** Describes the result of the phase at `index`. */
export function phaseNote({ forces, phases }: Battle, index: number): Message | undefined {
  const phase = phases[index];
  if (!phase) return undefined;
  const { loser, loss } = lossIn(phase);
  const rating = ratingOf({ forces, phases: phases.slice(0, index + 1) }, loser);
  return message(rating > 0 ? "Battle.loses" : "Battle.breaks", { name: forces[loser]?.name ?? "", loss, rating });
}
