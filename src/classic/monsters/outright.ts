import type { Modifier } from "../../rules/creatures/effects.ts";
import type { Figures } from "./afflictions.ts";

/** Explicit figures that a source may give an attack or feature. With them, nothing is guessed from its text. */
export interface Outright {
  figures?: Figures;
  uses?: number;
  modifiers?: readonly Modifier[];
}
