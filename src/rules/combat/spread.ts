import type { Creature } from "../creatures/creature.ts";
import { distance } from "./geometry.ts";
import type { AttackMode, Weapon } from "./weapons.ts";

export interface Strike {
  weapon: Weapon;
  mode: AttackMode;
}

/** All that one creature does in one action. */
export interface Volley {
  attacker: Creature;
  strikes: readonly Strike[];
  /** R35. Its attacks in this turn, and how many of them it has made. */
  allowance: number;
  used: number;
}

export interface Aimed extends Strike, Pick<Volley, "attacker" | "allowance"> {
  target?: Creature;
}

/** Shares the attackers out evenly, the nearest pairs first. */
function pairUp(volleys: readonly Volley[], targets: readonly Creature[]): Map<Volley, Creature> {
  const pairs = volleys
    .flatMap((volley) => targets.map((target) => ({ volley, target, feet: distance(volley.attacker, target) ?? 0 })))
    .sort((a, b) => a.feet - b.feet);
  const chosen = new Map<Volley, Creature>();
  const load = new Map<Creature, number>();
  const evenShare = volleys.length / targets.length;
  for (const most of [Math.floor(evenShare), Math.ceil(evenShare)]) {
    for (const { volley, target } of pairs) {
      if (chosen.has(volley) || (load.get(target) ?? 0) >= most) continue;
      chosen.set(volley, target);
      load.set(target, (load.get(target) ?? 0) + 1);
    }
  }
  return chosen;
}

/** Assigns targets. In a group, each attacker takes one. A lone attacker cycles through them, attacking every one. */
export function spread(volleys: readonly Volley[], everyTarget: readonly Creature[]): Aimed[] {
  const targets = everyTarget.filter(({ uuid }) => volleys.every(({ attacker }) => attacker.uuid !== uuid));
  const [lone] = volleys;
  if (lone && volleys.length === 1) {
    const { attacker, allowance, strikes } = lone;
    return Array.from({ length: Math.max(strikes.length, targets.length) }).flatMap((_, index) => {
      const strike = strikes[index % strikes.length];
      return strike ? { ...strike, attacker, allowance, target: targets[index % targets.length] } : [];
    });
  }
  const chosen = pairUp(volleys, targets);
  return volleys.flatMap((volley) =>
    volley.strikes.map((strike) => ({
      ...strike,
      attacker: volley.attacker,
      allowance: volley.allowance,
      target: chosen.get(volley),
    })),
  );
}
