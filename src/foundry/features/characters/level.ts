import { changeLevel, undoableStep, type LevelChoice, type Levelled } from "../../../characters/levelling.ts";
import {
  changeRows,
  levelFormulas,
  newLevelForm,
  rankName,
  rolledLevel,
  weaponPicks,
  type LevelForm,
} from "../../../characters/views/level.ts";
import { className } from "../../../convert/class-name.ts";
import { isDue } from "../../../rules/creatures/advancement.ts";
import { message, signed } from "../../../shared/message.ts";
import { wholeNumber } from "../../../views/forms/form-values.ts";
import { openDice, postNotice } from "../../chat/notice.ts";
import { levelSettings } from "../../core/characters.ts";
import { translate } from "../../core/i18n.ts";
import { audienceForFigures } from "../../core/secrecy.ts";
import { part } from "../../core/templates.ts";
import { perform } from "../../core/writer/perform.ts";
import { action, showOnce } from "../../ui/live-window.ts";
import { CharacterWindow } from "./character-window.ts";

/** R18, R19. The window for gaining a level, losing one to a drain, or undoing either. */
class LevelWindow extends CharacterWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["simgens-form", "simgens-level"],
    window: { icon: "fa-solid fa-stairs" },
    position: { width: 480 },
    actions: { undo: action((level: LevelWindow) => level.#undo()) },
  };

  static override PARTS = { body: part("characters/level", "options") };

  #typed: LevelForm;
  /** The classes that the form was filled in for. */
  #typedFor: string;

  constructor(actor: Actor.Implementation) {
    super(actor, "Level.title");
    this.#typed = newLevelForm(this.sheet.system, 0, 1);
    this.#typedFor = JSON.stringify(this.sheet.system.classes);
  }

  /** Returns a fresh form if someone else has changed the level meanwhile. */
  get #form(): LevelForm {
    const { system } = this.sheet;
    return JSON.stringify(system.classes) === this.#typedFor ? this.#typed : newLevelForm(system, 0, 1);
  }

  get #seen(): { actor: string; steps: number } {
    return { actor: this.actor.uuid, steps: this.sheet.system.advancement.steps.length };
  }

  #levelled(choice: LevelChoice): Levelled | undefined {
    const held = this.sheet.system.classes[choice.classIndex];
    return held && held.level + choice.by >= 0 ? changeLevel(this.sheet, choice, levelSettings()) : undefined;
  }

  protected view(): object {
    const [{ sheet }, form, { weaponSkills = "all", pace }] = [this, this.#form, levelSettings()];
    const { classes, advancement } = sheet.system;
    const after = this.#levelled({ ...form, hp: form.hp ?? 0, points: form.points ?? 0 });
    const [step, formulas] = [undoableStep(sheet.system), levelFormulas(sheet.system, form)];
    const isEarly = form.by > 0 && pace > 0 && !isDue(advancement.adventures, pace);
    const early = isEarly ? [message("Level.early", { adventures: advancement.adventures, pace })] : [];
    return {
      form,
      isDrain: form.by < 0,
      needsRoll: form.hp === null || form.points === null,
      formulas: { hp: translate(formulas.hp), points: translate(formulas.points) },
      classes: classes.map((held, index) => ({
        value: index,
        label: translate(className(held)),
        selected: index === form.classIndex,
      })),
      ranks: after && [sheet, after].map(({ system }) => translate(rankName(system, form.classIndex))),
      rows: after && changeRows(sheet, after).map((row) => Object.values(row).map(translate)),
      picks: after && weaponPicks(sheet, after, weaponSkills, translate).map((options) => ({ options })),
      remarks: (after ? [...after.remarks, ...early] : [message("Level.noneLeft")]).map(translate),
      undo: step && translate(message(step.to > step.from ? "Level.undo" : "Level.undoDrain", { level: step.to })),
    };
  }

  protected override onInput({ name, value }: HTMLInputElement): void {
    const [{ system }, form] = [this.sheet, this.#form];
    this.#typedFor = JSON.stringify(system.classes);
    if (name === "by") this.#typed = newLevelForm(system, form.classIndex, value === "-1" ? -1 : 1);
    else if (name === "classIndex") this.#typed = newLevelForm(system, Number(value), form.by);
    else if (name === "weapon") this.#typed = { ...form, weapons: [this.values.weapon].flat().map(String) };
    else this.#typed = { ...form, [name]: value === "" ? null : Math.max(0, wholeNumber(value, 0)) };
    void this.refresh();
  }

  protected override async onSubmit(): Promise<void> {
    const { dice, roll } = openDice(this.actor.uuid);
    const seen = this.#seen;
    const choice = await rolledLevel(this.sheet.system, this.#form, roll);
    const [before, after] = [this.sheet, this.#levelled(choice)];
    if (!after || !(await perform("changeLevel", { ...seen, choice }))) return;
    await this.close();
    const { maxHp, points } = after.step;
    const data = { name: this.actor.name, rank: rankName(after.system, choice.classIndex) };
    const notes = [
      message("Level.gains", { hp: signed(maxHp), points: signed(points) }),
      ...changeRows(before, after).map((row) => message("Level.change", { ...row })),
    ];
    await postNotice(message(choice.by > 0 ? "Level.reached" : "Level.drained", data), notes, {
      dice,
      audience: audienceForFigures(this.actor),
    });
  }

  async #undo(): Promise<void> {
    const step = undoableStep(this.sheet.system);
    if (!step || !(await perform("undoLevel", this.#seen))) return;
    await this.close();
    const rank = rankName(this.sheet.system, step.classIndex);
    const gains = message("Level.gains", { hp: signed(-step.maxHp), points: signed(-step.points) });
    await postNotice(message("Level.undone", { name: this.actor.name, rank }), [gains], {
      audience: audienceForFigures(this.actor),
    });
  }
}

export function openLevel(actor: Actor.Implementation): Promise<void> {
  return showOnce(new LevelWindow(actor));
}
