import * as v from "valibot";
import * as levelling from "../../../characters/levelling.ts";
import { rewarded } from "../../../characters/views/reward.ts";
import { skillOf, storageKey } from "../../../rules/creatures/skills.ts";
import { message } from "../../../shared/message.ts";
import { levelSettings, saveSheet, sheetOf } from "../../core/characters.ts";
import { updateByPath } from "../../core/compat.ts";
import { actorCommand, isGM, saved, WHOLE_NUMBER } from "../../core/writer/command.ts";

/** `steps` is the number of level changes that the user saw, so two simultaneous clicks make only one change. */
const SEEN = { actor: v.string(), steps: WHOLE_NUMBER };
const MOVED_ON = message("Level.movedOn");

const CHOICE = v.object({
  classIndex: WHOLE_NUMBER,
  by: v.picklist([1, -1]),
  hp: WHOLE_NUMBER,
  points: WHOLE_NUMBER,
  weapons: v.optional(v.pipe(v.array(v.string()), v.readonly())),
});

/** R18, R19. */
export const changeLevel = actorCommand(v.object({ ...SEEN, choice: CHOICE }), async (actor, { steps, choice }) => {
  const sheet = sheetOf(actor);
  if (sheet.system.advancement.steps.length !== steps) return MOVED_ON;
  await saveSheet(actor, levelling.changeLevel(sheet, choice, levelSettings()));
  return null;
});

export const undoLevel = actorCommand(v.object(SEEN), async (actor, { steps }) => {
  const sheet = sheetOf(actor);
  if (sheet.system.advancement.steps.length !== steps) return MOVED_ON;
  await saveSheet(actor, levelling.undoLevel(sheet, levelSettings()));
  return null;
});

/** R18. Without `by`, all the points spent on the skill are refunded. */
export const buySkill = actorCommand(
  v.object({ actor: v.string(), key: v.pipe(v.string(), v.nonEmpty()), by: v.optional(WHOLE_NUMBER) }),
  async (actor, { key, by = -Infinity }) => {
    // An unlisted weapon's skill is implied and not stored, so the new entry starts from the creature's skills.
    const skills = actor.toCreature()?.skills ?? {};
    const bought = Math.max(0, skillOf({ skills }, key).bought + by);
    if (bought === skillOf({ skills }, key).bought) return null;
    return saved(updateByPath(actor, { [`system.skills.${storageKey(key)}`]: { ...skills[storageKey(key)], bought } }));
  },
);

const POINTS = { actor: v.string(), points: WHOLE_NUMBER, reason: v.string() };

/** R19. */
export const reward = {
  ...actorCommand(v.object({ ...POINTS, isFinished: v.boolean() }), (actor, given) =>
    saved(updateByPath(actor, { "system.advancement": rewarded(sheetOf(actor).system.advancement, given) })),
  ),
  mayWrite: isGM,
};

/** Finds the reward by its points and reason, since its index may have changed. */
export const takeBackReward = {
  ...actorCommand(v.object(POINTS), async (actor, { points, reason }) => {
    const { rewards } = sheetOf(actor).system.advancement;
    const index = rewards.findLastIndex((each) => each.points === points && each.reason === reason);
    if (index >= 0) await updateByPath(actor, { "system.advancement.rewards": rewards.toSpliced(index, 1) });
    return null;
  }),
  mayWrite: isGM,
};
