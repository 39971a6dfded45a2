import type { ClassicActor, Edition } from "../classic/actor.ts";
import type { Range } from "../rules/world/wandering.ts";
import type { Message } from "../shared/message.ts";

/** A file, or pasted text under a name of the caller's choosing. */
export interface Input {
  /** With its folders, where it came in one. */
  file: string;
  content: Uint8Array | string;
  /** The user's replies to this input's questions, by their ids. */
  answers?: Answers;
  /** The edition that the user named. A reader may lean on it where the input is ambiguous. */
  edition?: Edition;
}

export type Answers = Readonly<Record<string, string>>;

/** Something that a reader had to decide and the user may know better: which way AC runs, or what a column holds. */
export interface Question {
  /** The same each time this input is read. */
  id: string;
  text: Message;
  /** What the input has there, such as a column's first values. */
  sample?: string;
  options: readonly { value: string; label: Message }[];
  /** The option that was used: the user's, or else the reader's guess. */
  answer: string;
  /** The guess could well be wrong, so it is put to the user and not only on offer. */
  isDoubtful: boolean;
}

export interface ReadActor {
  classic: ClassicActor;
  /** `text` is the stat block or row as it stood. `section` is the room, heading or folder that it was under. */
  source: { file: string; format: string; text?: string; section?: string };
  /** The JSON or YAML that it was read from, for the preview. It is not stored. */
  document?: unknown;
}

/** A wandering-monster table. */
export interface ReadTable {
  title?: string;
  formula: string;
  rows: {
    range: Range;
    /** As printed, after the die roll. */
    text: string;
    /** Without the number or the figures. */
    name: string;
    /** The dice for how many come. */
    number?: string;
    /** The source text of the actor that was read from this row. */
    statBlock?: string;
    /** It has figures, but they gave no actor. */
    isUnread?: boolean;
  }[];
  warnings: Message[];
}

/** Why an input, or a part of one, gave no actor. */
export interface Problem {
  file: string;
  message: Message;
}

export interface Reading {
  actors: ReadActor[];
  problems: Problem[];
  questions: (Question & { file: string })[];
  tables?: ReadTable[];
}

/** What a container holds: one parsed JSON or YAML document, or running text. */
export type Part = { kind: "document"; value: unknown; section?: string } | { kind: "text"; text: string };

export type Finding =
  | { classic: ClassicActor; text?: string; section?: string }
  | { problem: Message }
  | { question: Question }
  | { table: ReadTable };

/** What a reader may know of its input besides the part. */
export type Context = Pick<Input, "file" | "edition"> & { answers: Answers };

/** One source format. A part goes to the first reader that knows it. */
export interface Reader {
  /** Reports and stored actors carry it, so it never changes. */
  format: string;
  knows(part: Part, context: Context): boolean;
  /** Gives at least one actor, table or problem for a part that it knows. */
  read(part: Part, context: Context): Finding[];
}
