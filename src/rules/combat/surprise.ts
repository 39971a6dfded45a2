import { message } from "../../shared/message.ts";
import { NOTHING, type ContestPlan, type Outcome, type Plan } from "../checks/contest.ts";
import { difficulty, refused, stance, using } from "../checks/stance.ts";
import { isOutOfTheFight, whyHelpless } from "../creatures/conditions.ts";
import type { Creature } from "../creatures/creature.ts";
import { conditionEffect } from "../creatures/effects.ts";
import { ranked } from "../world/exploring.ts";

export const SIDES = ["party", "foes"] as const;
export type SideName = (typeof SIDES)[number];

/** Who sneaks up on whom, or who is simply declared to be surprised. */
export const SITUATIONS = [
  "foesSneak",
  "partySneaks",
  "neither",
  "partySurprised",
  "foesSurprised",
  "bothSurprised",
] as const;
export type Situation = (typeof SITUATIONS)[number];

/** R22. The difficulty when neither side sneaks. It surprises the untrained 34% of the time, close to D&D's 2 in 6. */
export const MEETING_DIFFICULTY = -3;

export interface Meeting {
  situation: Situation;
  sides: Record<SideName, readonly Creature[]>;
  /** Those who are sneaked up on answer with Discerning, not Noticing. */
  isOnGuard?: boolean;
  /** Added to the sneaking side's roll. */
  modifier?: number;
  /** The difficulty to use when neither side sneaks. */
  difficulty?: number;
  /** The UUID of whoever the GM has picked to roll for a side. */
  picks?: Partial<Record<SideName, string>>;
}

const SNEAKERS: Partial<Record<Situation, SideName>> = { foesSneak: "foes", partySneaks: "party" };
const DECLARED: Partial<Record<Situation, readonly SideName[]>> = {
  partySurprised: ["party"],
  foesSurprised: ["foes"],
  bothSurprised: SIDES,
};

/** Returns the skill that a side rolls, or undefined if it makes no roll. */
export function subjectOf({ situation, isOnGuard }: Meeting, side: SideName): string | undefined {
  if (DECLARED[situation]) return undefined;
  if (SNEAKERS[situation] === side) return "sneaking";
  return isOnGuard && SNEAKERS[situation] ? "discerning" : "noticing";
}

function membersOf({ sides }: Meeting, side: SideName): Creature[] {
  return sides[side].filter((member) => !isOutOfTheFight(member));
}

/** R22. A side sneaks with its worst member and notices with its best, unless the GM picks another. */
export function rollerFor(meeting: Meeting, side: SideName): Creature | undefined {
  const [members, subject = "noticing"] = [membersOf(meeting, side), subjectOf(meeting, side)];
  const awake = members.filter((member) => !whyHelpless(member));
  const order = ranked(awake.length > 0 ? awake : members, () => subject);
  return members.find(({ uuid }) => uuid === meeting.picks?.[side]) ?? order.at(subject === "sneaking" ? -1 : 0);
}

function surprised(meeting: Meeting, side: SideName): Outcome {
  const add = membersOf(meeting, side)
    .filter(({ conditions }) => !conditions.includes("surprised"))
    .map(({ uuid }) => ({ uuid, effect: conditionEffect("surprised") }));
  return { ...NOTHING, add, words: message(`Surprise.caught.${side}`) };
}

const ready = (side: SideName): Outcome => ({ ...NOTHING, words: message(`Surprise.ready.${side}`) });

/** R22. The card gives the Surprised condition, which the tracker and the attacks read. */
export function planSurprise(meeting: Meeting): ContestPlan {
  const title = message("Surprise.title");
  const [declared, sneaker] = [DECLARED[meeting.situation], SNEAKERS[meeting.situation]];
  const plans: Plan[] = [];
  for (const side of declared ?? SIDES.filter((each) => each !== sneaker)) {
    const [roller, subject, ambusher] = [
      rollerFor(meeting, side),
      subjectOf(meeting, side),
      sneaker && rollerFor(meeting, sneaker),
    ];
    if (!roller || (sneaker && !ambusher))
      return refused(message(`Surprise.lacks.${roller && sneaker ? sneaker : side}`));
    const [target, caught] = [roller.uuid, surprised(meeting, side)];
    if (!subject) {
      const whole = stance({ ...roller, uuid: "", name: "", img: "" }, title);
      plans.push({ test: "none", target, attempt: whole, opposing: whole, success: caught });
    } else if (ambusher) {
      const attempt = using(ambusher, "sneaking", meeting.modifier);
      plans.push({
        test: "check",
        target,
        attempt,
        opposing: using(roller, subject),
        success: caught,
        failure: ready(side),
      });
    } else {
      const opposing = { ...difficulty(meeting.difficulty ?? MEETING_DIFFICULTY), isHidden: roller.isHidden };
      plans.push({
        test: "check",
        target,
        attempt: using(roller, subject),
        opposing,
        success: ready(side),
        failure: caught,
      });
    }
  }
  return { kind: "check", title, plans };
}
