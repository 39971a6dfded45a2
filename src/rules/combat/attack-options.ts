import { message } from "../../shared/message.ts";
import type { Plan, Row } from "../checks/contest.ts";
import { attackDifficulty } from "../creatures/armor-class.ts";

// This file has the options that can be switched on an attack, both before the roll and afterwards on its card.

const BACKSTAB = { label: message("Term.backstab"), value: 4 };

/** R28. */
export function withDefence<Attack extends Plan | Row>(attack: Attack, isUndefended: boolean): Attack {
  if (!attack.defence) return attack;
  const ac = isUndefended ? attack.defence.undefendedAc : attack.defence.ac;
  return {
    ...attack,
    defence: { ...attack.defence, isUndefended },
    opposing: {
      ...attack.opposing,
      label: message(isUndefended ? "Card.undefendedAC" : "Card.ac", { ac }),
      terms: [{ label: message("Term.fromAC", { ac }), value: attackDifficulty(ac) }],
    },
  };
}

/** R38, as in D&D: +4 to hit and multiplied damage. Its victim is unaware, and so undefended. */
export function withBackstab<Attack extends Plan | Row>(attack: Attack, isOn: boolean): Attack {
  const { backstab, attempt, damage } = attack;
  if (!backstab) return attack;
  const terms = attempt.terms.filter(({ label }) => label.id !== BACKSTAB.label.id);
  return {
    ...(isOn ? withDefence(attack, true) : attack),
    backstab: { ...backstab, isOn },
    attempt: { ...attempt, terms: isOn ? [...terms, BACKSTAB] : terms },
    damage: damage && { ...damage, multiplier: isOn ? backstab.multiplier : 1 },
  };
}
