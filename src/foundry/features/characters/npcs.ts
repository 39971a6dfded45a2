import { playableClasses } from "../../../characters/draft.ts";
import { HIGHEST_LEVEL, partyOf, readNpcs, type NpcRequest } from "../../../characters/npc-request.ts";
import { draftFor, isSubstituted, makeNpc } from "../../../characters/npc.ts";
import { EDITIONS, type Edition } from "../../../classic/actor.ts";
import { className } from "../../../convert/class-name.ts";
import { editionName } from "../../../convert/professions.ts";
import { message } from "../../../shared/message.ts";
import { choiceOf, textOf, wholeBetween } from "../../../views/forms/form-values.ts";
import { optionsOf, selecting } from "../../../views/forms/options.ts";
import { quietRoll } from "../../chat/notice.ts";
import { levelSettings } from "../../core/characters.ts";
import { branded, openSheet } from "../../core/compat.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";
import { placeTokens, sceneForTokens } from "../importing/place.ts";

async function createNpcs(requests: readonly NpcRequest[], edition: Edition): Promise<Actor.Implementation[]> {
  const sources = [];
  for (const request of requests) {
    const { actor } = await makeNpc(request, edition, levelSettings(), quietRoll);
    sources.push({ ...actor, prototypeToken: branded(actor.prototypeToken) });
  }
  const actors = await Actor.implementation.createDocuments(sources, { keepEmbeddedIds: true });
  if (actors.length < sources.length) notify("error", message("Damage.notSaved"));
  if (actors.length === 0) return [];
  if (requests.some((request) => isSubstituted(request, edition)))
    notify("warn", message("Npc.substituted", { edition: editionName(edition) }));
  if (sceneForTokens()) await placeTokens(actors, { hidden: true });
  notify("info", message(sceneForTokens() ? "Npc.placed" : "Npc.made", { names: actors.map(({ name }) => name) }));
  return actors;
}

export async function makeNpcs(
  text: string,
  edition = game.settings.get("simgens", "edition"),
  level = 1,
): Promise<Actor.Implementation[]> {
  const requests = readNpcs(text, level);
  if (Array.isArray(requests) && requests.length > 0) return createNpcs(requests, edition);
  notify("warn", Array.isArray(requests) ? message("Npc.hint") : requests);
  return [];
}

class NpcWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-npcs",
    classes: ["simgens-form", "simgens-npcs"],
    window: { title: langKey("Npc.title"), icon: "fa-solid fa-users" },
    position: { width: 480 },
    actions: {
      make: action((npcs: NpcWindow, { name }) => {
        const { level, edition } = npcs.#form;
        return npcs.#show(createNpcs(name ? [{ classes: [{ name, level }] }] : partyOf(level), edition));
      }),
    },
  };

  static override PARTS = { body: part("characters/npcs", "options") };

  get #form(): { text: string; level: number; edition: Edition } {
    const { text, level, edition } = this.rendered ? this.values : ({} as typeof this.values);
    return {
      text: textOf(text),
      level: wholeBetween(level, 1, HIGHEST_LEVEL),
      edition: choiceOf(EDITIONS, edition) ?? game.settings.get("simgens", "edition"),
    };
  }

  protected view(): object {
    const { text, level, edition } = this.#form;
    const requests = readNpcs(text, level);
    const understood =
      Array.isArray(requests) && requests.map((request) => draftFor(request, edition).classes.map(className));
    return {
      text,
      level,
      editions: selecting(optionsOf(EDITIONS, editionName, translate), edition),
      classes: optionsOf(playableClasses(edition), (name) => message(`Class.${name}`), translate),
      understood: understood && understood.map(translate),
      substitution:
        Array.isArray(requests) &&
        requests.some((request) => isSubstituted(request, edition)) &&
        translate(message("Npc.substituted", { edition: editionName(edition) })),
      problem: !Array.isArray(requests) && translate(requests),
    };
  }

  protected override onSubmit(): Promise<void> {
    return this.#show(makeNpcs(this.#form.text, this.#form.edition, this.#form.level));
  }

  async #show(making: Promise<Actor.Implementation[]>): Promise<void> {
    const actors = await making;
    if (actors.length > 0) await this.close();
    if (actors.length === 1) await openSheet(actors[0]);
  }
}

export function openNpcs(): Promise<void> {
  return showOnce(new NpcWindow());
}
