import type { Advancement } from "../../model/stored.ts";
import { isDue } from "../../rules/creatures/advancement.ts";
import { message, signed, type Message } from "../../shared/message.ts";

export interface Reward {
  points: number;
  reason: string;
  isFinished: boolean;
}

/** R19. */
export function rewarded(advancement: Advancement, { points, reason, isFinished }: Reward): Advancement {
  const rewards = points === 0 ? advancement.rewards : [...advancement.rewards, { points, reason }];
  return { ...advancement, rewards, adventures: advancement.adventures + Number(isFinished) };
}

/** R19. Who got what, and who is now due a level. */
export function rewardNotes(
  members: readonly { name: string; adventures: number }[],
  { points, reason, isFinished }: Reward,
  pace: number,
): Message[] {
  const names = members.map(({ name }) => name);
  const due = members.filter(({ adventures }) => isDue(adventures, pace)).map(({ name }) => name);
  const notes = [
    reason !== "" && message("Term.item", { name: reason }),
    points === 0 ? message("Reward.counted", { names }) : message("Reward.paid", { names, points: signed(points) }),
    isFinished && pace > 0 && message(due.length > 0 ? "Reward.dueNow" : "Reward.nobodyDue", { names: due }),
  ];
  return notes.filter((note) => note !== false);
}
