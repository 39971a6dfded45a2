import { followLinksIn } from "../apps/links.ts";
import { translate } from "../i18n.ts";
import { templatePath } from "../templates.ts";
import { encounterView } from "../views/encounter.ts";

async function act(intent: string | undefined, card: ChatMessage.Implementation): Promise<void> {
  if (intent === "place") await (await import("./place.ts")).placeEncounter(card);
  if (intent === "choose") await (await import("./roll.ts")).rollOnChosenTable();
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
