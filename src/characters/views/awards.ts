import { className } from "../../convert/class-name.ts";
import type { CharacterData } from "../../model/stored.ts";
import { gainedPoints, pointCost, spentPoints, unspentPoints } from "../../rules/creatures/advancement.ts";
import { skillsOf } from "../../rules/creatures/skills.ts";
import { message, signed, type Phrase, type Translate } from "../../shared/message.ts";
import { onPurchases } from "../remarks.ts";
import { skillShopView } from "./skill-shop.ts";

interface Line {
  text: string;
  points: string;
  /** The index of a reward, which the GM can take back. */
  reward?: string;
  /** The key of a skill, which can be refunded. */
  skill?: string;
}

/** R18, R19. */
export function ledgerOf(system: CharacterData, t: Translate): { gained: Line[]; spent: Line[] } {
  const { startingPoints, rewards, steps } = system.advancement;
  const line = (text: Phrase, points: number): Line => ({ text: t(text), points: signed(points) });
  const gained = [
    ...(startingPoints === 0 ? [] : [line(message("Awards.start"), startingPoints)]),
    ...steps
      .filter(({ points }) => points !== 0)
      .map(({ name, from, to, points }) =>
        line(message(to > from ? "Awards.level" : "Awards.drained", { rank: className({ name, level: to }) }), points),
      ),
    ...rewards.map(({ points, reason }, index) => ({
      ...line(reason || message("Awards.reward"), points),
      reward: String(index),
    })),
  ];
  const spent = skillsOf(system)
    .filter(({ bought }) => bought !== 0)
    .map(({ key, fullName, bought }) => ({
      ...line(message("Term.pair", { label: fullName, value: signed(bought) }), -bought * pointCost(key)),
      skill: key,
    }));
  return { gained, spent };
}

export function awardsView(system: CharacterData, t: Translate): object {
  return {
    ledger: ledgerOf(system, t),
    gained: gainedPoints(system),
    spent: spentPoints(system),
    unspent: unspentPoints(system),
    remarks: onPurchases(system).map(t),
    skillShop: skillShopView(system, t),
  };
}
