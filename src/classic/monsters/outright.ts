import type { Modifier } from "../../rules/creatures/effects.ts";
import type { Figures } from "./afflictions.ts";

/** What a source may give an attack or a feature as figures. Nothing is then guessed from its words. */
export interface Outright {
  figures?: Figures;
  uses?: number;
  modifiers?: readonly Modifier[];
}
