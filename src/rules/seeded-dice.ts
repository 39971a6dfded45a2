import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { diceFormula, type Roller } from "./dice.ts";

const KEEP_HIGHEST = /^(\d{1,2})d(\d{1,3})kh(\d{1,2})$/;

/** Dice for where there is no Foundry. The same seed gives the same rolls. */
export function seededDice(seed: number): Roller {
  const generator = mersenne(seed);
  const faces = (count: string, sides: string): number[] =>
    Array.from({ length: Number(count) }, () => uniformInt(generator, 1, Number(sides)));
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

  function evaluate(text: string): number {
    const [, count, sides = "", kept] = KEEP_HIGHEST.exec(text) ?? [];
    if (count)
      return sum(
        faces(count, sides)
          .toSorted((a, b) => b - a)
          .slice(0, Number(kept)),
      );
    const formula = diceFormula(text);
    if (!formula) throw new RangeError(`"${text}" is not a dice formula.`);
    const [terms = "", factor = "1"] = formula.split("*");
    const values = [...terms.matchAll(/(-?)(\d+)(?:d(\d+))?/g)].map(
      ([, minus, number = "", die]) => (minus ? -1 : 1) * (die ? sum(faces(number, die)) : Number(number)),
    );
    return sum(values) * Number(factor);
  }
  return (formula) => Promise.resolve().then(() => evaluate(formula));
}
