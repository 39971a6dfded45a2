import { diceRange } from "../rules/dice/dice.ts";
import { readDice } from "../rules/dice/printed-dice.ts";
import { message, type Message, type Phrase } from "../shared/message.ts";
import { marksIn, numberIn, type Mark, type TableRow } from "./tables/table.ts";

/**
 * What was typed, chosen or rolled, by question id. An id includes everything that its answer depends on, such as
 * `racePoints/grey elf`, so an outdated answer is never used, and comes back if the change is undone.
 */
export type Answers = Readonly<Record<string, string>>;

export interface Asked {
  id: string;
  label: Message;
  /** Where the figure is to be found. */
  book?: Message;
  /** The default answer. A question with a default is never open. */
  usual?: string;
  marks?: readonly Mark[];
}

export interface Question extends Asked {
  kind: "number" | "text" | "lines" | "choice" | "roll";
  formula?: string;
  /** The options of a choice, or the suggestions for a text field. */
  options?: readonly { value: string; label: Phrase }[];
  /** Blank if there is none. */
  answer: string;
  /** Why the answer can't be used. */
  fault?: Message;
  isOpen: boolean;
}

export interface Line {
  text: Message;
  /** A warning or a task is carried to the worksheet's list of what is left to do. */
  tone: "heading" | "result" | "note" | "warning" | "task";
  marks?: readonly Mark[];
}

export type InterviewItem = Question | Line;

/** Returns the parsed value, or what is wrong with the text. */
export type Parser<Value> = (text: string) => { value: Value } | { fault: Message };

export const linesOf = (text = ""): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** Whether the answer is "none". That is a real answer, whereas a blank leaves the question open. */
export const isNone = (text = ""): boolean => /^(?:none|-)$/i.test(text);

const MOST = 999_999_999;

export function wholeBetween(least: number, most: number): Parser<number> {
  return (text) => {
    const value = numberIn(text);
    if (value !== undefined && Number.isInteger(value) && value >= least && value <= most) return { value };
    if (most < MOST) return { fault: message("Hack.fault.between", { least, most }) };
    return { fault: least > -MOST ? message("Hack.fault.wholeFrom", { least }) : message("Hack.fault.whole") };
  };
}

/** Collects the questions and results of the steps as they are worked through. */
export class Interview {
  #entries: InterviewItem[] = [];
  readonly #asked = new Set<string>();

  constructor(private readonly answers: Answers) {}

  /** Starts a step, and returns the list that will collect its entries. */
  nextStep(): InterviewItem[] {
    return (this.#entries = []);
  }

  say(tone: Line["tone"], text: Message, marks: readonly Mark[] = []): void {
    this.#entries.push({ tone, text, marks: [...new Set(marks)] });
  }

  #answerTo(id: string): string {
    return (Object.hasOwn(this.answers, id) ? this.answers[id] : undefined)?.trim() ?? "";
  }

  /** False if the question has only its default answer. */
  isAnswered(id: string): boolean {
    return this.#answerTo(id) !== "";
  }

  /** Asks a question, and returns undefined until it has a valid answer. A question is shown only once. */
  ask<Value>(asked: Asked & Pick<Question, "kind" | "formula" | "options">, parse: Parser<Value>): Value | undefined {
    const answer = this.#answerTo(asked.id);
    const text = answer || asked.usual;
    const read = text === undefined ? undefined : parse(text);
    const fault = read && "fault" in read ? read.fault : undefined;
    if (!this.#asked.has(asked.id)) this.#entries.push({ ...asked, answer, fault, isOpen: !read || Boolean(fault) });
    this.#asked.add(asked.id);
    return read && "value" in read ? read.value : undefined;
  }

  number(asked: Asked, least = -MOST, most = MOST): number | undefined {
    return this.ask({ ...asked, kind: "number" }, wholeBetween(least, most));
  }

  text(asked: Asked, kind: "text" | "lines" = "text"): string | undefined {
    return this.ask({ ...asked, kind }, (value) => ({ value }));
  }

  choice<Value extends string>(
    asked: Asked,
    values: readonly Value[],
    label: (value: Value) => Phrase,
  ): Value | undefined {
    const options = values.map((value) => ({ value, label: label(value) }));
    return this.ask({ ...asked, kind: "choice", options }, (text) => {
      const value = values.find((each) => each.toLowerCase() === text.toLowerCase());
      return value === undefined ? { fault: message("Hack.fault.choice", { choices: values }) } : { value };
    });
  }

  /** The id includes the formula, so a roll is dropped when its dice change. A constant needs no roll. */
  roll(asked: Asked, dice: string): number | undefined {
    const formula = readDice(dice) ?? "0";
    const [least, most] = diceRange(formula);
    if (least === most) return least;
    const id = `${asked.id}/${formula}`;
    // Percentile dice show a hundred as 00.
    return this.ask({ ...asked, id, kind: "roll", formula }, (text) =>
      wholeBetween(least, most)(formula === "1d100" && /^00$/.test(text) ? "100" : text),
    );
  }

  /** Reports and returns the table's figure, or asks for it if the table has none. */
  figure(asked: Asked, row: TableRow | undefined, column: string, least?: number): number | undefined {
    const value = numberIn(row?.[column]);
    if (value === undefined) return this.number(asked, least);
    if (!this.#asked.has(asked.id))
      this.say("result", message("Hack.fromTable", { label: asked.label, value }), marksIn(row));
    this.#asked.add(asked.id);
    return value;
  }

  /** Asks for a roll of the table's dice, or for the result if the table has none. */
  rolledFigure(asked: Asked, row: TableRow | undefined, dice = row?.dice): number | undefined {
    return dice === undefined
      ? this.number(asked, 0)
      : this.roll({ ...asked, book: undefined, marks: marksIn(row) }, dice);
  }
}
