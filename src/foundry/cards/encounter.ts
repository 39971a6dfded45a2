import { encounterView } from "../../gm/encounter.ts";
import { translate } from "../core/i18n.ts";
import { templatePath } from "../core/templates.ts";
import { followLinksIn } from "../ui/links.ts";

async function act(intent: string | undefined, card: ChatMessage.Implementation): Promise<void> {
  if (intent === "place") await (await import("../features/wandering/place.ts")).placeEncounter(card);
  if (intent === "choose") await (await import("../features/wandering/roll.ts")).rollOnChosenTable();
}

export async function drawEncounter(card: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  if (!card.encounter || !game.user.isGM) return;
  const view = encounterView(card.encounter, translate);
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("chat/encounter"), view);
  followLinksIn(content);
  content.addEventListener("click", ({ target }) => {
    void act((target as Element).closest("button")?.dataset.intent, card);
  });
}
