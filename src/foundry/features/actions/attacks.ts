import type { ActorRecord } from "../../../model/records.ts";
import { volleyOf, type AttackChoice } from "../../../play/arsenal.ts";
import { creatureOf } from "../../../play/creature.ts";
import { planAttacks, type AttackPlan } from "../../../rules/combat/attacks.ts";
import type { Volley } from "../../../rules/combat/spread.ts";
import { message } from "../../../shared/message.ts";
import { attackChoices, attackForm } from "../../../views/forms/roll-form.ts";
import { postContest } from "../../chat/post.ts";
import { notify, translate } from "../../core/i18n.ts";
import { areKin } from "../../core/kin.ts";
import { currentTurn, selectedTokens, table, targets } from "../../core/world.ts";
import { attacksMade } from "../combat/attacks-made.ts";
import { rollOrAsk } from "./ask.ts";

type Attacker = () => ActorRecord | undefined;

function volleysOf(attackers: readonly Attacker[], choice: AttackChoice, count?: number): Volley[] {
  const { turn, round } = currentTurn();
  return attackers.flatMap((read) => {
    const record = read();
    const used = record ? attacksMade(record.uuid, turn).length : 0;
    return (record && volleyOf(record, creatureOf(record), choice, { round, used, count }, translate)) ?? [];
  });
}

async function post(plan: AttackPlan): Promise<boolean> {
  if (plan.plans.length === 0) {
    for (const note of plan.notes ?? []) notify("warn", note);
    return false;
  }
  return postContest(plan, { costs: [...plan.spent].map(([item, count]) => ({ item, count })) });
}

async function attack(attackers: readonly Attacker[], choice: AttackChoice, ask: boolean): Promise<void> {
  const [first] = volleysOf(attackers, choice);
  if (!first) {
    notify("warn", message("Refusal.noAttackers"));
    return;
  }
  const names = [...new Set(first.strikes.map(({ weapon }) => weapon.name))];
  await rollOrAsk(ask, {
    title: message("Roll.title", { actor: first.attacker.name, name: names }),
    form: () => attackForm(first, translate),
    plan: (values) => {
      const { count, ...choices } = attackChoices(values);
      return planAttacks(volleysOf(attackers, choice, count), targets(), table(), choices);
    },
    post,
  });
}

/** With several unlinked tokens of this kind selected, they all attack. */
export async function attackWith(actor: Actor.Implementation, choice: AttackChoice, ask: boolean): Promise<void> {
  const kin = selectedTokens().filter(
    (token) => !token.actorLink && token.actor?.isOwner && areKin(token.actor, actor),
  );
  const isGroup = actor.isToken ? kin.some((token) => token.actor === actor) : kin.length > 0;
  const attackers = isGroup ? kin.map((token) => () => token.actor?.toRecord(token)) : [() => actor.toRecord()];
  const isItem = typeof choice === "object" && "item" in choice;
  await attack(attackers, isItem ? { ...choice, name: actor.items.get(choice.item)?.name } : choice, ask);
}

/** Each selected token makes its usual attack. */
export async function attackWithSelected(): Promise<void> {
  const tokens = new Map(
    selectedTokens().flatMap((token) => (token.actor?.isOwner ? [[token.actor.uuid, token] as const] : [])),
  );
  await attack(
    [...tokens.values()].map((token) => () => token.actor?.toRecord(token)),
    "usual",
    false,
  );
}
