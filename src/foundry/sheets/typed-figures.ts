import { COINS } from "../../rules/world/money.ts";
import { isOneOf } from "../../shared/lists.ts";
import { perform } from "../core/writer/perform.ts";

// Hit points, coins and quantities change in play. What is typed there is sent as a difference, not with the form.

const HP = "system.hp.value";
const COIN_PATH = "system.coins.";

export function isPlayedFigure(name: string): boolean {
  return name === HP || name.startsWith(COIN_PATH);
}

/** Returns how much the user changed a number by. An empty or invalid field gets its last value back. */
function difference(field: HTMLInputElement, least = -Infinity): number {
  const value = Math.round(field.valueAsNumber);
  if (!Number.isSafeInteger(value) || value < least) field.value = field.defaultValue;
  const by = Math.round(Number(field.value)) - Number(field.defaultValue);
  // The sheet isn't redrawn until the answer comes, and the user may type again before that.
  field.defaultValue = field.value;
  return by;
}

export async function sendFigure(actor: Actor.Implementation, field: HTMLInputElement): Promise<boolean> {
  const coin = field.name.replace(COIN_PATH, "");
  const figure = field.name === HP ? "hp" : isOneOf(COINS, coin) ? coin : "points";
  const by = difference(field, figure === "points" ? 0 : undefined);
  return by === 0 || perform("adjust", { actor: actor.uuid, figure, by });
}

export async function sendQuantity(item: Item.Implementation, field: HTMLInputElement): Promise<boolean> {
  const by = difference(field, 0);
  return by === 0 || perform("count", { item: item.uuid, by });
}
