import * as v from "valibot";
import { stableId } from "../../../model/packs.ts";
import { rollContest } from "../../../rules/checks/rolling.ts";
import { isSurprise } from "../../../rules/creatures/effects.ts";
import { SECONDS_IN_A_TURN } from "../../../rules/world/duration.ts";
import { planRegeneration } from "../../../rules/world/recovery.ts";
import { Dice } from "../../chat/dice.ts";
import { createCard, draftCard } from "../../chat/draft.ts";
import { settleRows } from "../../chat/settle.ts";
import { updateByPath } from "../../core/compat.ts";
import { endEffects } from "../../core/effects.ts";
import { creaturesOf } from "../../core/world.ts";
import { command, isGM } from "../../core/writer/command.ts";
import { endExpired } from "../time/expiry.ts";
import { turnsOwed } from "./upkeep.ts";

type Fight = Combat.Implementation;

/** R38. The card's id is derived from the round, so a retry finds the card and heals nobody twice. */
async function regenerate({ id: combat, combatants }: Fight, round: number): Promise<void> {
  const id = stableId(combat ?? "", String(round));
  const plan = planRegeneration(creaturesOf(combatants.contents.flatMap(({ token }) => token ?? [])));
  const dice = new Dice({ isInteractive: false });
  const post = async (): Promise<ChatMessage.Implementation | undefined> =>
    createCard(await draftCard(await rollContest(plan, dice.roll), { dice }), { id });
  const card = game.messages.get(id) ?? (plan.plans.length > 0 ? await post() : undefined);
  if (card) await settleRows(card, Object.keys(card.contest?.rows ?? {}), "full");
}

/** R39. Advances the clock, less any seconds already added by a parallel combat or an interrupted attempt. */
async function moveClock(combat: Fight, turns: number): Promise<void> {
  const [seconds, now] = [turns * SECONDS_IN_A_TURN, game.time.worldTime];
  const elapsed = now - (combat.getFlag("simgens", "turnBegan") ?? -Infinity);
  const isInStep = elapsed >= 0 && elapsed <= seconds && elapsed % SECONDS_IN_A_TURN === 0;
  if (!isInStep) await combat.setFlag("simgens", "turnBegan", now);
  const due = isInStep ? seconds - elapsed : seconds;
  if (due > 0) await game.time.advance(due);
}

/** R22, R38, R39. Each step is safe to repeat, and the round is marked as passed last. */
export const passTurns = command({
  args: v.object({ combat: v.string() }),
  mayWrite: isGM,
  async run({ combat: id }) {
    const combat = game.combats.get(id);
    if (!combat?.started) return null;
    const [{ round }, owed] = [combat, turnsOwed(combat)];
    if (owed === 0) {
      if (combat.getFlag("simgens", "turnBegan") === undefined)
        await combat.setFlag("simgens", "turnBegan", game.time.worldTime);
      return null;
    }
    await moveClock(combat, owed);
    await endExpired(false);
    for (const actor of new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? [])))
      await endEffects(actor, actor.toRecord()?.effects.filter(isSurprise) ?? []);
    for (let passed = round - owed + 1; passed <= round; passed++) await regenerate(combat, passed);
    await updateByPath(combat, { "flags.simgens": { lastRound: round, turnBegan: game.time.worldTime } });
    return null;
  },
});
