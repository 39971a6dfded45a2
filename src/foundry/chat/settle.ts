import { stableId } from "../../model/packs.ts";
import { rowAt, type PlacedEffect } from "../../rules/checks/contest.ts";
import { changeOf, isStale, touchedBy, type Portion } from "../../rules/checks/outcome.ts";
import { withFollowers } from "../../rules/checks/transitions.ts";
import { dyingMark, isVerdict } from "../../rules/combat/vitality.ts";
import { applyDamage, cardOfReceipt, receiptFor, receiptKey, undoDamage } from "../../rules/combat/wounds.ts";
import { message } from "../../shared/message.ts";
import { deleteKey, updateByPath } from "../core/compat.ts";
import { addEffects, endEffects } from "../core/effects.ts";
import { actorAt } from "../core/world.ts";
import { saved, type Refusal } from "../core/writer/command.ts";
import { keyOf } from "./receipts.ts";
import { callForMedicine, writeMarks } from "./vitality.ts";

type Card = ChatMessage.Implementation;

/** Limits the receipts pruned at once, to keep a write small even after a long chat log is cleared. */
const MOST_PRUNED = 20;

async function writeEffects(
  actors: Map<string, Actor.Implementation>,
  add: readonly PlacedEffect[],
  end: readonly PlacedEffect[],
): Promise<void> {
  for (const [uuid, actor] of actors) {
    const own = (placed: readonly PlacedEffect[]): PlacedEffect["effect"][] =>
      placed.filter((each) => each.uuid === uuid).map(({ effect }) => effect);
    await addEffects(actor, own(add));
    await endEffects(actor, own(end));
  }
}

/**
 * Returns an update that removes the receipts of deleted cards. It is empty for a player, who may not have every card,
 * and for a token's actor, which can't unset a key.
 */
function pruning(actor: Actor.Implementation): Record<string, unknown> {
  const keys = game.user.isGM && !actor.isToken ? Object.keys(actor.receipts) : [];
  const old = keys.filter((key) => !game.messages.has(cardOfReceipt(key))).slice(0, MOST_PRUNED);
  return Object.fromEntries(old.flatMap((key) => Object.entries(deleteKey("system.applied", key))));
}

/** The amount always comes from the stored card, and the hit points from the target as it is now. */
async function settleRow(card: Card, id: string, intent: Portion | "undo"): Promise<Refusal> {
  const rows = card.contest?.rows ?? {};
  const row = rowAt(rows, id);
  const target = await actorAt(row?.target ?? "");
  const hp = target?.toRecord()?.system.hp;
  if (!row || !target || !hp) return message("Damage.gone");
  const [key, isUndo] = [receiptKey(card.id ?? "", id), intent === "undo"];
  const receipt = receiptFor(target.receipts, key);
  if (isUndo === !receipt) return null;

  // Damage that was turned into healing brought no effects with it.
  const wasHealed = receipt !== undefined && receipt.amount <= 0 && (changeOf(rows, row, "")?.amount ?? 0) > 0;
  const change = changeOf(rows, row, keyOf(card, id), intent === "undo" ? (wasHealed ? "heal" : "full") : intent);
  if (!change && !isUndo) return null;
  const { amount = 0, add = [], end = [] } = change ?? {};
  const actors = new Map<string, Actor.Implementation>();
  for (const uuid of touchedBy(row, { amount, add, end })) {
    const actor = await actorAt(uuid);
    if (actor) actors.set(uuid, actor);
    else if (!isUndo) return message("Damage.gone");
  }
  const effectsOf = (uuid: string): PlacedEffect["effect"][] => [...(actors.get(uuid)?.toRecord()?.effects ?? [])];
  if (isStale({ amount, add, end }, isUndo ? "undo" : "apply", effectsOf)) return message("Damage.stale");

  // The receipt is written last, so a try that is cut short can be made again.
  await (isUndo ? writeEffects(actors, end, add) : writeEffects(actors, add, end));
  await addEffects(target, receipt?.verdicts ?? []);
  const verdicts = amount < 0 ? effectsOf(row.target).filter(isVerdict) : [];
  const before = { hp: target.toRecord()?.system.hp.value ?? hp.value, receipts: target.receipts };
  const after = isUndo ? undoDamage(before, key, hp.max) : applyDamage(before, key, { amount, verdicts }, hp.max);
  if (!after) return null;
  const isNewlyDying = await writeMarks(target, after.hp);
  const refusal = await saved(
    updateByPath(target, {
      "system.hp.value": after.hp,
      ...Object.fromEntries(Object.entries(after.receipts).map(([each, value]) => [`system.applied.${each}`, value])),
      ...pruning(target),
    }),
  );

  // The card that calls for Medicine has an id derived from the row, so that an undo can find it.
  const call = game.messages.get(stableId(key));
  if (isUndo && call?.isOwner && !dyingMark({ effects: effectsOf(row.target) })) await call.delete();
  else if (isNewlyDying) await callForMedicine(target, call ? undefined : stableId(key));
  return refusal;
}

/** Returns the rows that a click settles. An undo also includes the rows that depend on them, in reverse order. */
export function rowsSettled(card: Card, ids: readonly string[], intent: Portion | "undo"): string[] {
  const rows = card.contest?.rows ?? {};
  if (intent !== "undo") return [...new Set(ids)];
  const undone = new Set(ids.flatMap((id) => withFollowers(rows, id)));
  return Object.keys(rows)
    .filter((id) => undone.has(id))
    .reverse();
}

/** Applies or undoes rows, continuing past any that is refused. Call it only inside the writer's queue. */
export async function settleRows(card: Card, ids: readonly string[], intent: Portion | "undo"): Promise<Refusal> {
  let refusal: Refusal = null;
  for (const id of rowsSettled(card, ids, intent)) refusal = (await settleRow(card, id, intent)) ?? refusal;
  return refusal;
}
