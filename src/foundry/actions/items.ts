import type { ContestPlan } from "../../rules/contest.ts";
import type { Creature } from "../../rules/creature.ts";
import { planLight } from "../../rules/light-spells.ts";
import { planManeuver } from "../../rules/maneuvers.ts";
import { message } from "../../rules/message.ts";
import { planPower } from "../../rules/powers.ts";
import { SPELL_SKILLS } from "../../rules/skill-list.ts";
import { confirm } from "../apps/confirm.ts";
import { postContest } from "../chat/post.ts";
import { updateByPath } from "../compat.ts";
import { endEffects } from "../documents/effects.ts";
import { notify, translate } from "../i18n.ts";
import { toggleLamp } from "../time/lights.ts";
import { wholeNumber } from "../views/form-values.ts";
import { hazardForm, planHazard, powerForm, withChosenSave } from "../views/power-form.ts";
import { MODIFIER } from "../views/roll-form.ts";
import { castingList, restUpdates, spending } from "../views/spells.ts";
import { creaturesOf, selectedTokens, table, targets, tokensInView } from "../world.ts";
import { rollOrAsk } from "./ask.ts";
import { attackWith } from "./attacks.ts";

/** R25. The slot or charge goes whether or not the spell then works. */
async function spendAndPost(item: Item.Implementation, user: Creature, plan: ContestPlan): Promise<boolean> {
  const record = item.toRecord();
  if (!record || plan.plans.length === 0) return postContest(plan);
  const cost = spending(record);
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
  if (typeof cost === "object") await updateByPath(item, cost);
  const isOwnLight = plan.plans.some(({ success }) =>
    success?.add.some(({ uuid, effect }) => effect.light && uuid === user.uuid),
  );
  return postContest(plan, { appliesItself: isOwnLight });
}

/** Whatever an item does: a weapon attacks, a spell is cast, a manoeuvre is tried, a torch is lit, and anything else is used. */
export async function useItem(item: Item.Implementation, ask: boolean): Promise<void> {
  const { actor, name, uuid } = item;
  const record = item.toRecord();
  const user = actor?.toCreature();
  if (!actor || !user || !record || record.type === "armor") return;
  if (record.type === "weapon") return attackWith(actor, { item: record._id }, ask);
  if (record.type === "gear" && record.system.light.radius > 0) return toggleLamp(item);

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
  return rollOrAsk(ask, {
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

/** R39. Eight hours, in combat turns. */
const NIGHT = 9600;

/** Brings back spells and daily uses. The night itself is for the caller to pass. */
export async function recover(actor: Actor.Implementation): Promise<void> {
  const record = actor.toRecord();
  if (record) await actor.updateEmbeddedDocuments("Item", restUpdates(record));
}

/** One character's rest leaves the world's clock alone, and so ends for itself what a night would. */
export async function rest(actor: Actor.Implementation): Promise<void> {
  const record = actor.toRecord();
  if (!record) return;
  await recover(actor);
  await endEffects(
    actor,
    record.effects.filter(({ turns }) => turns !== null && turns <= NIGHT),
  );
  notify("info", message("Sheet.rested", { name: record.name }));
}
