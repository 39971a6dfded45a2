import { isUnidentified } from "../../../model/records.ts";
import { castingList, spending } from "../../../play/slots.ts";
import type { ContestPlan } from "../../../rules/checks/contest.ts";
import { planManeuver } from "../../../rules/combat/maneuvers.ts";
import type { Creature } from "../../../rules/creatures/creature.ts";
import { SPELL_SKILLS } from "../../../rules/creatures/skill-list.ts";
import { planLight } from "../../../rules/magic/light-spells.ts";
import { planPower } from "../../../rules/magic/powers.ts";
import { message } from "../../../shared/message.ts";
import { wholeNumber } from "../../../views/forms/form-values.ts";
import { hazardForm, planHazard, powerForm, withChosenSave } from "../../../views/forms/power-form.ts";
import { MODIFIER } from "../../../views/forms/roll-form.ts";
import { postContest } from "../../chat/post.ts";
import { notify, translate } from "../../core/i18n.ts";
import { creaturesOf, selectedTokens, table, targets, tokensInView } from "../../core/world.ts";
import { perform } from "../../core/writer/perform.ts";
import { confirm } from "../../ui/confirm.ts";
import { rollOrAsk } from "./ask.ts";
import { attackWith } from "./attacks.ts";

/** R25. The slot or charge is spent whether or not the spell works. */
async function spendAndPost(item: Item.Implementation, user: Creature, plan: ContestPlan): Promise<boolean> {
  const [record, owner] = [item.toRecord(), item.actor?.toRecord()];
  if (!record || !owner || plan.plans.length === 0) return postContest(plan);
  const cost = spending(record, owner);
  if (cost === "none") {
    notify("warn", message("Refusal.usedUp", { name: item.name }));
    return false;
  }
  // A monster's spells are often innate, and so never prepared.
  const isInnate = !user.isCharacter && record.type === "spell" && record.system.prepared === 0;
  if (
    cost === "unprepared" &&
    !isInnate &&
    !(await confirm("Sheet.cast", message("Sheet.castAnyway", { name: item.name })))
  )
    return false;
  const isOwnLight = plan.plans.some(({ success }) =>
    success?.add.some(({ uuid, effect }) => effect.light && uuid === user.uuid),
  );
  return postContest(plan, { appliesItself: isOwnLight, costs: typeof cost === "object" ? [{ item: item.uuid }] : [] });
}

/** Uses an item: attacks with a weapon, casts a spell, tries a manoeuvre, lights a torch, and so on. */
export async function useItem(item: Item.Implementation, ask: boolean): Promise<void> {
  const { actor, name, uuid } = item;
  const record = item.toRecord();
  const user = actor?.toCreature();
  if (!actor || !user || !record || record.type === "armor") return;
  if (record.type === "weapon") return attackWith(actor, { item: record._id }, ask);
  if (record.type === "gear" && record.system.light.radius > 0) {
    await perform("toggleLamp", { item: uuid });
    return;
  }

  const title = message("Roll.title", { actor: user.name, name });
  if (record.type === "maneuver") {
    return rollOrAsk(ask, {
      title,
      form: () => ({ fields: [MODIFIER] }),
      plan: ({ modifier }) =>
        planManeuver(user, { ...record.system, name, uuid }, targets(), table(), wholeNumber(modifier, 0)),
      post: postContest,
    });
  }

  const spellSkill = record.type === "spell" ? SPELL_SKILLS[castingList(user, record)] : undefined;
  // The dialog would tell what an unidentified item does before it has been tried.
  return rollOrAsk(ask && (game.user.isGM || !isUnidentified(record)), {
    title,
    form: () => powerForm(record.system.power, translate),
    plan: (values) => {
      const power = withChosenSave(record.system.power, values);
      const source = {
        user,
        name,
        item: uuid,
        power,
        spellSkill,
        isMagic: record.type !== "feature",
        modifier: wholeNumber(values.modifier, 0),
      };
      const light =
        record.type === "spell" ? planLight(source, record.system.light.radius, targets(), table()) : undefined;
      return light ?? planPower(source, targets(), creaturesOf(tokensInView()), table());
    },
    post: (plan) => spendAndPost(item, user, plan),
  });
}

export async function openHazard(): Promise<void> {
  await rollOrAsk(true, {
    title: message("Hazard.title"),
    form: () => hazardForm(translate),
    plan: (values) =>
      planHazard(values, game.user.targets.size > 0 ? targets() : creaturesOf(selectedTokens()), table(), translate),
    post: postContest,
  });
}

/** Restores spells and daily uses. The caller is responsible for advancing the clock. */
export async function recover({ uuid }: Actor.Implementation): Promise<void> {
  await perform("rest", { actor: uuid, endsEffects: false });
}

/** Rests one character. The world's clock doesn't move, so short effects are ended directly. */
export async function rest({ uuid, name, token }: Actor.Implementation): Promise<void> {
  if (await perform("rest", { actor: uuid, endsEffects: true }))
    notify("info", message("Sheet.rested", { name: token?.name ?? name }));
}
