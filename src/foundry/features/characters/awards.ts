import { awardsView } from "../../../characters/views/awards.ts";
import { translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { perform } from "../../core/writer/perform.ts";
import { action, showOnce } from "../../ui/live-window.ts";
import { SkillDialog } from "../../ui/skill-dialog.ts";
import { SkillFilter } from "../../ui/skill-filter.ts";
import { CharacterWindow } from "./character-window.ts";
import { openReward } from "./reward.ts";

/** R18. The ledger of award points, beside the skills that they buy. */
class AwardsWindow extends CharacterWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-awards"],
    window: { icon: "fa-solid fa-award", resizable: true },
    position: { width: 780, height: 640 },
    actions: {
      buySkill: action((awards: AwardsWindow, { key = "", by }) => awards.#buy(key, Number(by))),
      refund: action((awards: AwardsWindow, { key = "" }) => awards.#buy(key)),
      addSkill: action((awards: AwardsWindow) => new SkillDialog(awards.actor, {}).render({ force: true })),
      grant: action((awards: AwardsWindow) => openReward([awards.actor])),
      takeBack: action((awards: AwardsWindow, { index }) => awards.#takeBack(Number(index))),
    },
  };

  static override PARTS = { body: part("characters/awards", "skill-shop", "stepper") };

  protected override readonly skillFilter = new SkillFilter(false);

  constructor(actor: Actor.Implementation) {
    super(actor, "Awards.title");
  }

  protected view(): object {
    return { ...awardsView(this.sheet.system, translate), filter: this.skillFilter, isGM: game.user.isGM };
  }

  #buy(key: string, by?: number): Promise<boolean> {
    return perform("buySkill", { actor: this.actor.uuid, key, by });
  }

  async #takeBack(index: number): Promise<void> {
    const reward = this.sheet.system.advancement.rewards[index];
    if (reward) await perform("takeBackReward", { actor: this.actor.uuid, ...reward });
  }
}

export function openAwards(actor: Actor.Implementation): Promise<void> {
  return showOnce(new AwardsWindow(actor));
}
