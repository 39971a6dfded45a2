import { rewarded, rewardNotes, type Reward } from "../../../characters/views/reward.ts";
import { isDue } from "../../../rules/creatures/advancement.ts";
import { message } from "../../../shared/message.ts";
import { textOf, wholeNumber } from "../../../views/forms/form-values.ts";
import { postNotice } from "../../chat/notice.ts";
import { sheetOf } from "../../core/characters.ts";
import { isGMOrWarn } from "../../core/gm-only.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { friendlyCharacters, presentParty } from "../../core/party.ts";
import { audienceFor, knownName } from "../../core/secrecy.ts";
import { part } from "../../core/templates.ts";
import { perform } from "../../core/writer/perform.ts";
import { LiveWindow, showOnce } from "../../ui/live-window.ts";

/** R19. The GM grants award points, marks an adventure finished, or both. */
class RewardWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-reward",
    classes: ["simgens-form", "simgens-reward"],
    window: { title: langKey("Reward.title"), icon: "fa-solid fa-award" },
    position: { width: 440 },
  };

  static override PARTS = { body: part("characters/reward") };

  readonly #offered: Actor.Implementation[];
  readonly #chosen: Set<Actor.Implementation>;
  #reward: Reward;

  constructor(chosen: readonly Actor.Implementation[], isFinished: boolean) {
    super();
    this.#offered = [...new Set([...chosen, ...friendlyCharacters()])];
    this.#chosen = new Set(chosen);
    this.#reward = { points: 0, reason: "", isFinished };
  }

  protected view(): object {
    const pace = game.settings.get("simgens", "pace");
    const members = this.#offered.map((actor) => {
      const isOn = this.#chosen.has(actor);
      const { advancement } = sheetOf(actor).system;
      const { adventures } = isOn ? rewarded(advancement, this.#reward) : advancement;
      const note = message(isDue(adventures, pace) ? "Reward.due" : "Level.progress", { adventures, pace });
      return { name: actor.name, isOn, note: pace > 0 ? translate(note) : "" };
    });
    return { members, reward: this.#reward };
  }

  protected override onInput({ name, value, checked }: HTMLInputElement): void {
    const member = name === "member" ? this.#offered[Number(value)] : undefined;
    if (member) this.#chosen[checked ? "add" : "delete"](member);
    const { points, reason, isFinished } = this.values;
    this.#reward = { points: wholeNumber(points, 0), reason: textOf(reason), isFinished: isFinished === true };
    void this.refresh();
  }

  protected override async onSubmit(): Promise<void> {
    const reward = this.#reward;
    if (this.#chosen.size === 0 || (reward.points === 0 && !reward.isFinished)) {
      notify("warn", message("Reward.nothing"));
      return;
    }
    const actors = [...this.#chosen];
    const members = [];
    for (const actor of actors) {
      if (!(await perform("reward", { actor: actor.uuid, ...reward }))) return;
      const { advancement } = sheetOf(actor).system;
      // If a later write fails, a retry must not reward this actor twice.
      this.#chosen.delete(actor);
      members.push({ name: knownName(actor), adventures: advancement.adventures });
    }
    await this.close();
    const title = message(reward.isFinished ? "Reward.finished" : "Awards.reward");
    await postNotice(title, rewardNotes(members, reward, game.settings.get("simgens", "pace")), {
      audience: audienceFor(actors),
    });
  }
}

/** Without `actors`, the window starts with the living party chosen and the adventure marked finished. */
export async function openReward(actors?: readonly Actor.Implementation[], isFinished = !actors): Promise<void> {
  const chosen = (actors ?? presentParty()).filter((actor) => actor.isOfType("character"));
  if (isGMOrWarn()) await showOnce(new RewardWindow(chosen, isFinished));
}
