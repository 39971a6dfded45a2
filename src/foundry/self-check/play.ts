import type { Row } from "../../rules/checks/contest.ts";
import { message, type Phrase } from "../../shared/message.ts";
import { planHazard } from "../../views/forms/power-form.ts";
import { postContest } from "../chat/post.ts";
import { translate } from "../core/i18n.ts";
import { asCreatures, table, targets } from "../core/world.ts";
import { callApi } from "../core/compat.ts";
import { hitPoints, type Sample } from "./sample.ts";
import { needed, until, verify, verifyEqual, type Step } from "./steps.ts";
import { testCards } from "./traces.ts";
import { withSheet } from "./windows.ts";

type Card = ChatMessage.Implementation;

function inLog(card: Card, selector: string): Promise<HTMLElement> {
  return until(
    () => document.querySelector<HTMLElement>(`[data-message-id="${card.id ?? ""}"] ${selector}`),
    message("SelfCheck.Fault.notInLog", { selector }),
  );
}

/** Runs an action, waits for its card to appear in the chat log, and returns the card and its first row. */
async function cardFrom(action: () => unknown): Promise<{ card: Card; row: Row }> {
  const before = new Set(testCards());
  await action();
  const card = await until(() => testCards().find((each) => !before.has(each)), message("SelfCheck.Fault.noCard"));
  const [row] = Object.values(card.contest?.rows ?? {});
  verify(row, message("SelfCheck.Fault.noCard"));
  await inLog(card, ".simgens-card .contest");
  return { card, row };
}

function verifyDice({ attempt, opposing }: Row): void {
  const dice = [attempt.die, opposing.die];
  verify(
    dice.every((die) => die !== null && die >= 1 && die <= 20),
    message("SelfCheck.Fault.badDice", { dice: dice.map(String) }),
  );
}

function reaches(actor: Actor.Implementation, expected: number): Promise<unknown> {
  return until(() => hitPoints(actor) === expected, message("SelfCheck.Fault.hitPoints", { expected }));
}

async function editOnSheet(hero: Actor.Implementation): Promise<void> {
  await withSheet(hero, async (sheet) => {
    const field = sheet.querySelector<HTMLInputElement>('[name="system.hp.value"]');
    verify(field, message("SelfCheck.Fault.empty"));
    const expected = hitPoints(hero) - 1;
    field.value = String(expected);
    field.dispatchEvent(new Event("change", { bubbles: true }));
    await reaches(hero, expected);
    await until(() => !field.isConnected, message("SelfCheck.Fault.notRedrawn"));
  });
}

async function rollFromSheet(hero: Actor.Implementation): Promise<void> {
  await withSheet(hero, async (sheet) => {
    const { row } = await cardFrom(() => sheet.querySelector<HTMLElement>(".saves [data-action=roll]")?.click());
    verifyDice(row);
  });
}

async function attack(hero: Actor.Implementation, foe: TokenDocument.Implementation): Promise<void> {
  const weapon = hero.items.find(({ type }) => type === "weapon");
  verify(weapon, message("SelfCheck.Fault.notMade"));
  foe.object?.setTarget(true, { releaseOthers: true });
  // Check the target first, since any other could be one of the user's own creatures.
  const aimedAt = targets().map(({ uuid }) => uuid);
  verify(aimedAt.length === 1 && aimedAt[0] === foe.actor?.uuid, message("SelfCheck.Fault.noTarget"));
  const { row } = await cardFrom(() => callApi("use", weapon.uuid));
  verify(row.target === aimedAt[0], message("SelfCheck.Fault.noTarget"));
  verifyDice(row);
}

async function toggleStatus(actor: Actor.Implementation): Promise<void> {
  for (const active of [true, false]) {
    await actor.toggleStatusEffect("prone", { active });
    const isProne = (): boolean | undefined =>
      actor.toRecord()?.effects.some(({ conditions }) => conditions.includes("prone"));
    await until(() => isProne() === active, message("SelfCheck.Fault.status"));
  }
}

/** Deals damage by a hazard with no save, since an attack could miss, and clicks the card's Apply and Undo. */
function woundSteps(whom: Phrase, victim: () => Actor.Implementation | null | undefined): Step[] {
  let wound: { card: Card; before: number } | undefined;
  async function apply(): Promise<void> {
    const actor = needed(victim());
    const base = actor.token?.baseActor;
    const [before, baseBefore] = [hitPoints(actor), base && hitPoints(base)];
    const plan = planHazard({ damage: "1d4", save: "" }, asCreatures([actor]), table(), translate);
    const { card, row } = await cardFrom(() => postContest(plan));
    const damage = row.damage?.rolled ?? 0;
    verify(damage >= 1 && damage <= 4, message("SelfCheck.Fault.badDice", { dice: damage }));
    if (!game.settings.get("simgens", "autoApply")) (await inLog(card, "[data-intent=full]")).click();
    await reaches(actor, before - damage);
    if (base) verifyEqual([base.name, message("Sheet.hp")], hitPoints(base), baseBefore ?? NaN);
    wound = { card, before };
  }
  async function undo(): Promise<void> {
    const { card, before } = needed(wound);
    (await inLog(card, "[data-intent=undo]")).click();
    await reaches(needed(victim()), before);
    await inLog(card, "[data-intent=full]");
  }
  return [
    { name: message("SelfCheck.Step.apply", { whom }), run: apply },
    { name: message("SelfCheck.Step.undo", { whom }), run: undo },
  ];
}

export function playSteps(sample: Sample): Step[] {
  return [
    { name: message("SelfCheck.Step.edit"), run: () => editOnSheet(needed(sample.hero)) },
    { name: message("SelfCheck.Step.roll"), run: () => rollFromSheet(needed(sample.hero)) },
    { name: message("SelfCheck.Step.attack"), run: () => attack(needed(sample.hero), needed(sample.foe)) },
    ...woundSteps(message("SelfCheck.character"), () => sample.hero),
    ...woundSteps(message("SelfCheck.token"), () => sample.victim?.actor),
    { name: message("SelfCheck.Step.status"), run: () => toggleStatus(needed(sample.victim?.actor)) },
  ];
}
