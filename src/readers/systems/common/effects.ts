import type { Fields } from "../../fields.ts";

/** Foundry's modes by number. From v14 they have these names instead. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
  /** Without its leading `system.` or `data.`. */
  key: string;
  mode: string;
  value: number;
}

/** Returns the numeric changes in a document's active effects. An export's figures don't include them. */
export function changesIn(document: Fields, counts: (effect: Fields) => boolean = () => true): Change[] {
  const effects = document.members("effects").filter((effect) => !effect.flag("disabled") && counts(effect));
  return effects
    .flatMap((effect) => effect.members(effect.has("changes") ? "changes" : "system.changes"))
    .flatMap((change) => {
      const key = change.text("key")?.replace(/^(?:system|data)\./, "");
      const mode = change.text("type") ?? MODES[change.number("mode") ?? 0];
      const value = change.number("value");
      return key && mode && value !== undefined ? { key, mode, value } : [];
    });
}

export function isTransferred(effect: Fields): boolean {
  return effect.flag("transfer");
}

/** A figure after the changes to it, which Foundry applies in the order of their modes. */
export function changed(base: number, key: string, changes: readonly Change[]): number {
  const own = changes.filter((change) => change.key === key);
  return own
    .toSorted((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode))
    .reduce((figure, { mode, value }) => {
      if (mode === "add") return figure + value;
      if (mode === "multiply") return figure * value;
      if (mode === "downgrade") return Math.min(figure, value);
      if (mode === "upgrade") return Math.max(figure, value);
      return mode === "override" ? value : figure;
    }, base);
}
