import { message } from "../../shared/message.ts";
import { armorClasses, attackDifficulty } from "../creatures/armor-class.ts";
import { competency } from "../creatures/competency.ts";
import type { Creature } from "../creatures/creature.ts";
import { skillOf } from "../creatures/skills.ts";
import { NOTHING, type Plan } from "./contest.ts";
import { DEFAULT_DIFFICULTY } from "./opposed.ts";
import { difficulty, stance } from "./stance.ts";
import { total } from "./sum.ts";
import type { Table } from "./table.ts";

const AT_EASE = 8;
const CASTING = 18;

/** The GM chooses `hard` and `hampered`, so their armour checks are rolled whatever the setting. */
export const STRAINS = ["ordinary", "hard", "hampered"] as const;
export type Strain = (typeof STRAINS)[number] | "casting";

/** R23. The check that comes before an action in armour, if one is due. */
export function armorCheck(actor: Creature, strain: Strain, table: Table): Plan | undefined {
  const [weakest] = actor.armor
    .filter(({ equipped }) => equipped)
    .map(({ skill }) => skillOf(actor, `armor.${skill}`))
    .sort((a, b) => a.level - b.level);
  const isCalledFor = strain === "hard" || strain === "hampered";
  if (!weakest || (table.armorChecks === "off" && !isCalledFor)) return undefined;
  const isCasting = strain === "casting" && !(table.armoredCasters && actor.traits.castsInArmor);
  if (weakest.level >= AT_EASE && !isCalledFor && !isCasting) return undefined;

  const hampered = attackDifficulty(total(armorClasses(actor).undefended));
  return {
    id: `armor ${actor.uuid}`,
    test: "gate",
    attempt: stance(actor, weakest.fullName, competency(actor, weakest.key)),
    opposing: difficulty(isCasting ? CASTING : strain === "hampered" ? hampered : DEFAULT_DIFFICULTY),
    failure: { ...NOTHING, words: message("Outcome.actionLost") },
    waits: table.armorChecks === "offer" && !isCalledFor ? "both" : undefined,
  };
}

/** Puts `gate` first, and makes it the prerequisite of every plan that doesn't have one already. */
export function gated(gate: Plan | undefined, plans: Plan[]): Plan[] {
  return gate ? [gate, ...plans.map((plan) => ({ ...plan, after: plan.after ?? gate.id }))] : plans;
}
