import type { RollDice } from "../../rules/checks/contest.ts";
import { showDice, withRollMode } from "../core/compat.ts";
import { ANY_PLAYER, knowledgeOf } from "../core/secrecy.ts";

interface DiceOptions {
  /** Whether players may see the card's plain difficulties, as when a player chose them. */
  showsDifficulty?: boolean;
  /** Whether Foundry may prompt users who roll physical dice. */
  isInteractive?: boolean;
}

/** Rolls with Foundry's dice, and collects only the rolls that players may see, since Dice So Nice shows them all. */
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
    // Foundry's prompt for a manual roll would reveal a blind or secret roll to a player.
    const mayThrow = game.user.isGM || (isShown && !withRollMode<ChatMessage.CreateData>({}).blind);
    const roll = await new Roll(formula).evaluate({ allowInteractive: this.#isInteractive && mayThrow });
    if (isShown) this.rolls.push(roll);
    return roll.total;
  };

  /** Animates the collected rolls for the users who can see the card. */
  showFor({ whisper, blind }: ChatMessage.Implementation): void {
    for (const roll of this.rolls)
      showDice(roll, whisper.length > 0 ? whisper.filter((id) => id !== null) : null, blind);
  }
}
