import {
  battleView,
  newBattle,
  sidesIn,
  withForceField,
  withNewForce,
  withoutForce,
  type Sides,
} from "../../../gm/battle.ts";
import { margin, NOTHING } from "../../../rules/checks/contest.ts";
import { rollContest } from "../../../rules/checks/rolling.ts";
import { afterPhase, beforeLastPhase, phaseNote, planPhase, type Battle } from "../../../rules/combat/battle.ts";
import { message } from "../../../shared/message.ts";
import { Dice } from "../../chat/dice.ts";
import { postRolled } from "../../chat/post.ts";
import { langKey, notify, translate } from "../../core/i18n.ts";
import { part } from "../../core/templates.ts";
import { confirm, confirmRemoval } from "../../ui/confirm.ts";
import { action, LiveWindow, showOnce } from "../../ui/live-window.ts";

const FIRST_SIDES: Sides = { attacker: 0, defender: 1 };

function savedBattle(): Battle {
  const stored = game.settings.get("simgens", "battle");
  return stored ? (JSON.parse(stored) as Battle) : newBattle(translate);
}

async function save(battle: Battle): Promise<void> {
  await game.settings.set("simgens", "battle", JSON.stringify(battle));
}

/** R44. The battle is stored in a world setting, so that it can be resumed in a later game. */
class BattleWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "simgens-battle",
    classes: ["simgens-form", "simgens-battle"],
    window: { title: langKey("Battle.title"), icon: "fa-solid fa-flag" },
    position: { width: 540 },
    actions: {
      addForce: action(() => save(withNewForce(savedBattle(), translate))),
      removeForce: action(async (_: BattleWindow, { force, name = "" }) => {
        if (await confirmRemoval(name)) await save(withoutForce(savedBattle(), Number(force)));
      }),
      fight: action((window: BattleWindow) => window.#fight()),
      undo: action(() => save(beforeLastPhase(savedBattle()))),
      clear: action(async (window: BattleWindow) => {
        if (!(await confirm("Battle.title", message("Battle.confirmClear")))) return;
        window.#picked = FIRST_SIDES;
        await save(newBattle(translate));
      }),
    },
  };

  static override PARTS = { body: part("gm/battle", "options") };

  #picked = FIRST_SIDES;

  get #sides(): Sides {
    return sidesIn(savedBattle(), this.#picked);
  }

  protected view(): object {
    return battleView(savedBattle(), this.#sides, translate);
  }

  /** Typing is ignored, because each change writes a world setting. `onChange` saves when the field is left. */
  protected override onInput(): void {}

  protected override onChange({ name, value, dataset: { force, field } }: HTMLInputElement): Promise<void> | undefined {
    if (field) return save(withForceField(savedBattle(), Number(force), field, value));
    const { attacker, defender } = this.#sides;
    // Picking the other side's force swaps attacker and defender.
    const isSwap = Number(value) === (name === "attacker" ? defender : attacker);
    this.#picked = isSwap ? { attacker: defender, defender: attacker } : { ...this.#sides, [name]: Number(value) };
    return undefined;
  }

  async #fight(): Promise<void> {
    const [battle, sides, dice] = [savedBattle(), this.#sides, new Dice()];
    const contest = await rollContest(planPhase(battle, sides.attacker, sides.defender), dice.roll);
    const [row] = Object.values(contest.rows);
    if (!row) {
      notify("warn", contest.title);
      return;
    }
    const after = afterPhase(battle, { ...sides, margin: margin(row) });
    const outcome = { ...NOTHING, words: phaseNote(after, battle.phases.length) ?? null };
    await save(after);
    await postRolled({ ...contest, rows: { row1: { ...row, success: outcome, failure: outcome } } }, { dice });
  }
}

export async function openBattle(): Promise<void> {
  await showOnce(new BattleWindow());
}
