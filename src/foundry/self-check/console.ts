import type { Phrase } from "../../shared/message.ts";

export interface Logged {
  level: "error" | "warn";
  step: Phrase;
  text: string;
  times: number;
}

/** Enough of a stack to tell whose code it was. */
const STACK_LINES = 6;

function textOf(value: unknown): string {
  // Log only the type of other values, since an object may hold world data or fail to convert to a string.
  if (!(value instanceof Error)) return typeof value === "string" ? value : `[${typeof value}]`;
  // Some browsers begin a stack with the message, and some don't.
  const frames = (value.stack ?? "").replace(String(value), "").split("\n").filter(Boolean);
  return [value.message, ...frames.slice(0, STACK_LINES).map((frame) => frame.trim())].join("\n");
}

/** Records console errors and warnings, including Foundry's deprecation warnings. They still reach the console. */
export class ConsoleWatch {
  readonly logged: Logged[] = [];
  step: Phrase = "";
  readonly #original = { error: console.error, warn: console.warn };
  readonly #listening = new AbortController();

  constructor() {
    for (const level of ["error", "warn"] as const) {
      console[level] = (...values: unknown[]): void => {
        this.#original[level].apply(console, values);
        this.#note(level, values);
      };
    }
    const { signal } = this.#listening;
    window.addEventListener(
      "error",
      (event) => {
        this.#note("error", [event.error ?? event.message]);
      },
      { signal },
    );
    window.addEventListener(
      "unhandledrejection",
      (event) => {
        this.#note("error", [event.reason]);
      },
      { signal },
    );
  }

  stop(): void {
    Object.assign(console, this.#original);
    this.#listening.abort();
  }

  #note(level: Logged["level"], values: readonly unknown[]): void {
    const text = values.map(textOf).join(" ");
    const known = this.logged.find((each) => each.level === level && each.text === text);
    if (known) known.times++;
    else this.logged.push({ level, step: this.step, text, times: 1 });
  }
}
