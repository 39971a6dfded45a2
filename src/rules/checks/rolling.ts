import { message, type Message } from "../../shared/message.ts";
import {
  NOTHING,
  type Contest,
  type ContestPlan,
  type Outcome,
  type Plan,
  type RollDice,
  type Row,
} from "./contest.ts";

async function lasting(outcome: Outcome, { duration, attempt }: Plan, roll: RollDice): Promise<Outcome> {
  if (!duration || outcome.add.length === 0) return outcome;
  const turns = duration.fixed + (duration.dice ? (await roll(duration.dice, attempt.uuid)) * duration.unit : 0);
  return { ...outcome, add: outcome.add.map(({ uuid, effect }) => ({ uuid, effect: { ...effect, turns } })) };
}

async function resist({ resistance, opposing }: Plan, roll: RollDice): Promise<Partial<Row>> {
  if (!resistance) return {};
  const rolled = await roll("1d100", opposing.uuid);
  const detail = message("Card.resistance", { resistance, rolled });
  return { detail, block: rolled <= resistance ? message("Block.resisted") : null };
}

/** Damage is rolled on a miss too, since the card can turn it into a hit, and so that the dice give nothing away. */
async function rollRow(plan: Plan, roll: RollDice, rollDamage: RollDice): Promise<Row> {
  const { test, damage } = plan;
  // A blocked save is still rolled, in case the GM overrules the block, but no player is asked to roll it.
  const waits = plan.block ? undefined : plan.waits;
  // A roll against a hidden token is attributed to that token, so that it is as secret as the token's own rolls.
  const attempter = plan.target && plan.opposing.isHidden ? plan.opposing.uuid : plan.attempt.uuid;
  const attemptDie = test !== "none" && waits !== "both" ? await roll("1d20", attempter) : null;
  const opposingDie = test !== "none" && !waits ? await roll("1d20", plan.opposing.uuid) : null;
  const rolled = damage && (await rollDamage(damage.formula, plan.attempt.uuid));
  return {
    test,
    attempt: { ...plan.attempt, die: attemptDie },
    opposing: { ...plan.opposing, die: opposingDie },
    damage: damage && rolled !== undefined ? { multiplier: 1, heals: false, ...damage, rolled } : null,
    success: await lasting(plan.success ?? NOTHING, plan, roll),
    failure: plan.failure ?? NOTHING,
    target: plan.target ?? "",
    item: plan.item ?? "",
    after: plan.after ?? "",
    block: plan.block ?? null,
    detail: plan.detail ?? null,
    defence: plan.defence ?? null,
    backstab: plan.backstab ?? null,
    allowance: plan.allowance ?? 0,
    isSkipped: false,
    ...(!plan.block && (await resist(plan, roll))),
  };
}

/** Blocks the plans that don't fit in the pool of hit dice. As in D&D, the first target is always affected. */
function withinPool(plans: Plan[], pool: number): Plan[] {
  let left = pool;
  return plans.map((plan) => {
    if (plan.hitDice === undefined || plan.block) return plan;
    const fits = plan.hitDice <= left || left === pool;
    if (fits) left -= plan.hitDice;
    return fits ? plan : { ...plan, block: message("Block.beyondPool") };
  });
}

/** Rolls both dice of each row at once, so nothing waits for another user unless its plan says so. */
export async function rollContest(contest: ContestPlan, rollDice: RollDice): Promise<Contest> {
  const { kind, title, sharesDamage, pool } = contest;
  const roll: RollDice = (formula, whose) =>
    /^\d+$/.test(formula) ? Promise.resolve(Number(formula)) : rollDice(formula, whose);
  let shared: Promise<number> | undefined;
  const rollDamage: RollDice = (formula, whose) =>
    sharesDamage ? (shared ??= roll(formula, whose)) : roll(formula, whose);

  const notes: Message[] = [...(contest.notes ?? [])];
  let { plans } = contest;
  if (pool) {
    const rolled = await roll(pool, plans[0]?.attempt.uuid ?? "");
    notes.push(message("Card.pool", { formula: pool, rolled }));
    plans = withinPool(plans, rolled);
  }

  const rows: Record<string, Row> = {};
  const ids = new Map<string | undefined, string>();
  for (const [index, plan] of plans.entries()) {
    const id = `row${index + 1}`;
    if (plan.id) ids.set(plan.id, id);
    rows[id] = await rollRow({ ...plan, after: ids.get(plan.after) }, roll, rollDamage);
  }
  return { kind, title, notes, rows };
}
