import type { Creature } from "../../rules/creatures/creature.ts";
import { partyAmong } from "./party.ts";
import { chosenTokens, creaturesOf } from "./world.ts";

/** The GM's own tokens outside the party that are selected or targeted. */
export function chosenFoeTokens(): TokenDocument.Implementation[] {
  const tokens = chosenTokens();
  const members = partyAmong(tokens);
  return tokens.filter((token) => token.actor && !token.actor.hasPlayerOwner && !members.includes(token));
}

export function chosenFoes(): Creature[] {
  return creaturesOf(chosenFoeTokens());
}
