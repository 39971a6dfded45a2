import type { Message } from "../../../shared/message.ts";
import { hoardSource, type HoardSource } from "../../../treasure/hoard-source.ts";
import { EMPTY_PILE, isEmpty, type Pile, type Share } from "../../../treasure/treasure.ts";
import { currencyOf } from "../../core/currency.ts";
import { inTurn } from "../../core/queue.ts";

/** All that the treasure window holds. */
export interface Unshared {
  source: HoardSource;
  pile: Pile;
  rolls: Message[];
  /** The ticks that the GM has changed from the default, by actor UUID. */
  ticks: Partial<Record<string, boolean>>;
  /** Fixed once paying has begun, so that trying again finishes the same division. */
  payout?: { id: string; shares: Share[]; rest: Pile };
}

export function nothingUnshared(): Unshared {
  return { source: hoardSource("", 1, currencyOf().edition), pile: EMPTY_PILE, rolls: [], ticks: {} };
}

/** Loads this GM's saved state. It is JSON text, since Foundry would read the dots in a UUID as a path. */
export function savedUnshared(): Unshared {
  const stored = game.settings.get("simgens", "treasure");
  return stored ? (JSON.parse(stored) as Unshared) : nothingUnshared();
}

export function saveUnshared(unshared: Unshared): Promise<void> {
  const text = isEmpty(unshared.pile) ? "" : JSON.stringify(unshared);
  return inTurn(async () => {
    if (text !== game.settings.get("simgens", "treasure")) await game.settings.set("simgens", "treasure", text);
  });
}
