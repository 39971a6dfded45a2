import type { ClassicActor } from "../../../classic/actor.ts";
import { UNARMORED } from "../common/figures.ts";
import { defenceAdjustment } from "./rules.ts";

/** The AC that the sheet works out from the best suit worn, shields and DEX. */
export function armorClassFromGear({ items, abilities, acBonus = 0 }: ClassicActor): number {
  const worn = items.flatMap((item) => (item.type === "armor" && item.equipped ? item : []));
  const suit = Math.min(UNARMORED, ...worn.flatMap(({ shield, ac }) => (shield ? [] : (ac ?? []))));
  const shields = worn.reduce((sum, { shield, ac = 1 }) => sum + (shield ? ac : 0), 0);
  return suit - shields - defenceAdjustment(abilities.dex) - acBonus;
}
