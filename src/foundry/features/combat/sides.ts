import { message, type Message } from "../../../shared/message.ts";
import { everyone } from "../../core/world.ts";

type Member = Combatant.Implementation;

export function sideOf({ token, hasPlayerOwner }: Member): "friends" | "neutrals" | "foes" {
  const disposition: number = token?.disposition ?? (hasPlayerOwner ? 1 : -1);
  return disposition > 0 ? "friends" : disposition < 0 ? "foes" : "neutrals";
}

/** Hidden combatants are ignored, since announcing a tie would reveal them. */
function areSidesTied({ combatants }: Combat.Implementation): boolean {
  const seen = combatants.filter(({ hidden, initiative }) => !hidden && initiative !== null);
  return seen.some((one) => seen.some((other) => one.initiative === other.initiative && sideOf(one) !== sideOf(other)));
}

/** R37. Rolls a d6 for each side with a member in `asking`. A latecomer takes its side's existing initiative. */
export async function rollSides(combat: Combat.Implementation, asking: readonly Member[]): Promise<void> {
  const [{ Dice }, { postContest }] = await Promise.all([import("../../chat/dice.ts"), import("../../chat/post.ts")]);
  const dice = new Dice();
  const notes: Message[] = [];
  const updates = [];
  for (const side of new Set(asking.map(sideOf))) {
    const members = combat.combatants.filter((member) => sideOf(member) === side);
    const isReroll = game.user.isGM && asking.every(({ initiative }) => initiative !== null);
    const known = isReroll ? undefined : members.find(({ initiative }) => initiative !== null)?.initiative;
    const initiative =
      known ?? (await dice.roll("1d6", (members.find(({ hidden }) => !hidden) ?? members[0])?.actor?.uuid ?? ""));
    // A side that is wholly hidden isn't announced.
    if (known === undefined && members.some(({ hidden }) => !hidden))
      notes.push(message(`Initiative.${side}`, { initiative }));
    updates.push(
      ...members
        .filter((member) => member.isOwner && (isReroll || member.initiative === null))
        .map(({ id }) => ({ _id: id, initiative })),
    );
  }
  await combat.updateEmbeddedDocuments("Combatant", updates);
  if (notes.length > 0 && areSidesTied(combat)) notes.push(message("Initiative.tie"));
  const audience = everyone();
  if (notes.length > 0)
    await postContest({ kind: "notice", title: message("Initiative.title"), notes, plans: [] }, { dice, audience });
}
