import { volleyOf } from "../../play/arsenal.ts";
import { creatureOf } from "../../play/creature.ts";
import { message } from "../../shared/message.ts";
import { translate } from "../core/i18n.ts";
import { creaturesOf, turnOf } from "../core/world.ts";
import { attacksMade } from "../features/combat/attacks-made.ts";
import { sideOf } from "../features/combat/sides.ts";

function attacksLeft({ actor }: Combatant.Implementation, combat: Combat.Implementation): string {
  const record = actor?.isOwner ? actor.toRecord() : undefined;
  if (!record) return "";
  const made = attacksMade(record.uuid, turnOf(combat));
  const max =
    made.at(-1)?.allowance ??
    volleyOf(record, creatureOf(record), "usual", { round: combat.round, used: 0 }, translate)?.allowance ??
    0;
  return translate(message("Initiative.attacksLeft", { left: Math.max(0, max - made.length), max }));
}

/** Foes that share an actor check morale as one group. */
async function rollFoesMorale({ combatants }: Combat.Implementation): Promise<void> {
  const tokens = combatants.filter((member) => sideOf(member) === "foes").flatMap(({ token }) => token ?? []);
  const kinds = [...new Set(tokens.map(({ actorId }) => actorId))];
  const { rollMorale } = await import("../features/actions/moves.ts");
  await rollMorale(kinds.map((kind) => creaturesOf(tokens.filter(({ actorId }) => actorId === kind))));
}

/** Adds each combatant's attacks left and the GM's morale button, replacing any left by a partial render. */
function decorateTracker(tracker: HTMLElement, combat: Combat.Implementation | null | undefined): void {
  const { ownerDocument } = tracker;
  for (const old of tracker.querySelectorAll(".simgens-attacks-left, .simgens-morale")) old.remove();
  if (!combat?.started) return;
  for (const row of tracker.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    const textContent = combatant && !combatant.isDefeated ? attacksLeft(combatant, combat) : "";
    const note = Object.assign(ownerDocument.createElement("span"), { className: "simgens-attacks-left", textContent });
    if (textContent) (row.querySelector(".token-name") ?? row).append(note);
  }
  if (!game.user.isGM) return;
  const textContent = translate(message("Initiative.morale"));
  const button = Object.assign(ownerDocument.createElement("button"), {
    type: "button",
    className: "simgens-morale",
    textContent,
  });
  button.addEventListener("click", () => void rollFoesMorale(combat));
  (tracker.querySelector(".combat-tracker-header") ?? tracker).append(button);
}

export function watchTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    decorateTracker(element, tracker.viewed);
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, ({ contest }: ChatMessage.Implementation) => {
      if (contest?.turn) void ui.combat.render();
    });
  }
}
