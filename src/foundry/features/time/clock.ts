import { message } from "../../../shared/message.ts";
import { isGMOrWarn } from "../../core/gm-only.ts";
import { notify, translate } from "../../core/i18n.ts";
import { perform } from "../../core/writer/perform.ts";

/** R39. Advances the world's clock. The active GM's client then ends expired effects and lights. */
export async function passTime(seconds: number): Promise<void> {
  if (!isGMOrWarn()) return;
  if (!Number.isFinite(seconds) || seconds < 0) notify("warn", message("Time.badSpan", { text: String(seconds) }));
  else await perform("passTime", { seconds });
}

const DAY = 86_400;

/** Returns "Day 3, 14:05". Days count from the start of the world, since the calendar's days restart each year. */
export function clockText(): string {
  const { hour, minute } = game.time.components;
  const time = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  return translate(message("Time.now", { day: Math.floor(game.time.worldTime / DAY) + 1, time }));
}
