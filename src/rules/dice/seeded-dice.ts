import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { diceFormula, totalOf, type Roller } from "./dice.ts";

/** Returns a roller for use outside Foundry. The same seed gives the same rolls. */
export function seededDice(seed: number): Roller {
  const generator = mersenne(seed);
  function evaluate(text: string): number {
    const [dice = "", kept] = text.split("kh");
    const formula = diceFormula(dice);
    if (!formula) throw new RangeError(`"${text}" is not a dice formula.`);
    return totalOf(formula, (count, sides) =>
      Array.from({ length: count }, () => uniformInt(generator, 1, sides))
        .sort((a, b) => b - a)
        .slice(0, Number(kept ?? count))
        .reduce((sum, face) => sum + face, 0),
    );
  }
  return (formula) => Promise.resolve(formula).then(evaluate);
}
