import { meetingIn, surpriseView } from "../../../gm/surprise.ts";
import { planSurprise, type Meeting } from "../../../rules/combat/surprise.ts";
import { postContest } from "../../chat/post.ts";
import { chosenFoes } from "../../core/foes.ts";
import { langKey, translate } from "../../core/i18n.ts";
import { PARTY_HOOKS, presentParty } from "../../core/party.ts";
import { part } from "../../core/templates.ts";
import { asCreatures } from "../../core/world.ts";
import { LiveWindow, showOnce } from "../../ui/live-window.ts";

/** R22. Rolls surprise between the party and the tokens that are selected or targeted while the window is open. */
class SurpriseWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-surprise",
    classes: ["simgens-form", "simgens-surprise"],
    window: { title: langKey("Surprise.title"), icon: "fa-solid fa-eye" },
    position: { width: 480 },
  };

  static override PARTS = { body: part("gm/surprise", "options") };

  protected override readonly hooks = [
    ...PARTY_HOOKS,
    "controlToken",
    "targetToken",
    "createActiveEffect",
    "deleteActiveEffect",
  ] as const;

  get #meeting(): Meeting {
    const sides = { party: asCreatures(presentParty()), foes: chosenFoes() };
    return meetingIn(this.rendered ? this.values : {}, sides);
  }

  protected view(): object {
    return surpriseView(this.#meeting, translate);
  }

  protected override async onSubmit(): Promise<void> {
    if (await postContest(planSurprise(this.#meeting), { appliesItself: true })) await this.close();
  }
}

export async function openSurprise(): Promise<void> {
  await showOnce(new SurpriseWindow());
}
