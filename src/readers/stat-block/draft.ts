import { message } from "../../shared/message.ts";
import { blankActor } from "../blank-actor.ts";
import { quote } from "../values.ts";
import type { Block, Field } from "./blocks.ts";
import { trimmed } from "./brackets.ts";
import type { Scale } from "./direction.ts";
import type { Key } from "./labels.ts";

const FIGURES = new Set<Key>(["ac", "hd", "hp", "thac0", "move", "attacks", "damage", "morale", "save", "advanced"]);
/** A run of figures with the letters that OCR takes for 1 and 0: "l+l", "2O", "Fl". */
const MISREAD = /(?<![\p{L}'])[\dlIO]+(?:d[\dlIO]+)?(?![\p{L}'])|(?<=\d)[lO](?=')|l(?=\dO?')|(?<=^[FCTEDH])[lI]$/gu;

/** An actor being read from a block, with what is still to be made sense of. */
export class Draft {
  readonly actor = blankActor("", "rc");
  readonly notes: string[] = [];
  readonly fields: readonly Field[];
  /** Unlabelled pieces, and what was left over of each value. */
  readonly loose: string[];
  /** The armour class counts upward. */
  isAscending = false;
  /** It does so from 11, which goes with Basic Fantasy's attack bonus and movement. */
  isBasicFantasy = false;

  readonly scale: Scale;

  constructor(block: Block, scale: Scale) {
    this.scale = scale;
    this.loose = [...block.loose];
    const misread: string[] = [];
    this.fields = block.fields.map((field) => {
      if (!FIGURES.has(field.key)) return field;
      const value = field.value.replace(MISREAD, (run) => run.replace(/[lI]/g, "1").replace(/O/g, "0"));
      if (value !== field.value) misread.push(quote(printed(field)));
      return { ...field, value };
    });
    if (misread.length > 0) this.actor.warnings.push(message("Doubt.Misread", { entries: misread }));
  }

  field(key: Key): Field | undefined {
    return this.fields.find((field) => field.key === key);
  }

  all(key: Key): Field[] {
    return this.fields.filter((field) => field.key === key);
  }

  leave(rest: string): void {
    if (/[\p{L}\d]/u.test(rest)) this.loose.push(trimmed(rest));
  }

  /** Keeps the words on the actor, and names them in a warning. */
  unread(text: string): void {
    this.notes.push(text);
    this.actor.warnings.push(message("Doubt.Unread", { text: quote(text) }));
  }
}

export function printed({ label, value }: Field): string {
  return `${label} ${value}`.trim();
}
