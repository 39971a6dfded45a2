import type { Creature } from "../../rules/creature.ts";
import { party } from "../party.ts";
import { creaturesOf, selectedTokens } from "../world.ts";

/** Those outside the party that the GM has selected or targeted. */
export function chosenFoes(): Creature[] {
  const members = party();
  const tokens = [...selectedTokens(), ...[...game.user.targets].map(({ document }) => document)];
  return creaturesOf(tokens.filter(({ actor }) => actor && !members.includes(actor)));
}
