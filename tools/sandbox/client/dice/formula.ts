import { Die } from "./die.ts";

/** A formula as written: dice, numbers, operators and bracketed groups. */
export type Term = Die | number | "+" | "-" | "*" | "/" | Term[];

const isOperator = (term: Term | undefined): term is "+" | "-" | "*" | "/" => typeof term === "string";

export function parseFormula(formula: string): Term[] {
  const fail = (): never => {
    throw new Error(`The sandbox cannot roll "${formula}": it knows dice, kh, numbers, + - * / and brackets.`);
  };
  const tokens = formula.match(/\d*d\d+(?:kh\d+)?|\d+(?:\.\d+)?|\S/gi) ?? [];
  const group = (closer?: string): Term[] => {
    const terms: Term[] = [];
    for (let token = tokens.shift(); token !== closer; token = tokens.shift()) {
      const wantsValue = terms.length === 0 || isOperator(terms.at(-1));
      const dice = /^(\d*)d(\d+)(?:kh(\d+))?$/i.exec(token ?? fail());
      if (token === "+" || token === "-" || (!wantsValue && (token === "*" || token === "/"))) terms.push(token);
      else if (!wantsValue) fail();
      else if (token === "(") terms.push(group(")"));
      else if (dice)
        terms.push(new Die(dice[1] ? Number(dice[1]) : 1, Number(dice[2]), dice[3] ? Number(dice[3]) : undefined));
      else terms.push(Number.isNaN(Number(token)) ? fail() : Number(token));
    }
    return terms.length === 0 || isOperator(terms.at(-1)) ? fail() : terms;
  };
  return group();
}

export function diceIn(terms: Term[]): Die[] {
  return terms.flatMap((term) => (Array.isArray(term) ? diceIn(term) : term instanceof Die ? [term] : []));
}

export function writeFormula(terms: Term[]): string {
  const write = (term: Exclude<Term, Term[]>): string => (term instanceof Die ? term.formula : String(term));
  return terms.map((term) => (Array.isArray(term) ? `(${writeFormula(term)})` : write(term))).join(" ");
}

export function valueOf(term: Exclude<Term, string>): number {
  if (!Array.isArray(term)) return term instanceof Die ? (term.total ?? 0) : term;
  const addends: number[] = [];
  let sign = 1;
  let joiner: string | undefined;
  for (const part of term) {
    if (part === "-") sign = -sign;
    else if (part === "*" || part === "/") joiner = part;
    else if (part !== "+") {
      const value = sign * valueOf(part);
      const left = joiner ? (addends.pop() ?? 0) : 1;
      addends.push(joiner === "/" ? left / value : left * value);
      [sign, joiner] = [1, undefined];
    }
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
