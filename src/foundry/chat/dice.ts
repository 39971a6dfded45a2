import type { RollDice } from "../../rules/checks/contest.ts";
import { showDice, withRollMode } from "../core/compat.ts";
import { ANY_PLAYER, knowledgeOf } from "../core/secrecy.ts";

interface DiceOptions {
  /** The players may know the card's plain difficulties, as they do those that they chose. */
  showsDifficulty?: boolean;
  /** Those who use real dice may be asked to throw them. */
  isInteractive?: boolean;
}

/** Foundry's dice, and the rolls made with them that may be seen. Dice So Nice shows every roll that a message has. */
export class Dice {
  readonly rolls: Roll[] = [];
  readonly showsDifficulty: boolean;
  readonly #isInteractive: boolean;

  constructor({ showsDifficulty = !game.user.isGM, isInteractive = true }: DiceOptions = {}) {
    this.showsDifficulty = showsDifficulty;
    this.#isInteractive = isInteractive;
  }

  readonly roll: RollDice = async (formula, whose) => {
    const isShown = knowledgeOf(whose, ANY_PLAYER, this) === "all";
    // Foundry asks those who use real dice to throw them, which would show a player a blind or secret roll.
    const mayThrow = game.user.isGM || (isShown && !withRollMode<ChatMessage.CreateData>({}).blind);
    const roll = await new Roll(formula).evaluate({ allowInteractive: this.#isInteractive && mayThrow });
    if (isShown) this.rolls.push(roll);
    return roll.total;
  };

  /** For rolls made from a card, which are as private as the card is. */
  showFor({ whisper, blind }: ChatMessage.Implementation): void {
    for (const roll of this.rolls)
      showDice(roll, whisper.length > 0 ? whisper.filter((id) => id !== null) : null, blind);
  }
}
