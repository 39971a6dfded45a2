import type { ClassicActor } from "../../classic/actor.ts";

export const ENCOUNTER_FIELDS = ["appearing", "treasure"] as const;
export type EncounterField = (typeof ENCOUNTER_FIELDS)[number];

const LONGEST = 80;

const LABELS: Record<EncounterField, RegExp> = {
  appearing: /^(?:NA|# ?APP?|#E|(?:no\.?|number) (?:appearing|enc\.?|encountered)|encounters)$/i,
  treasure: /^(?:TT|HC|treasure(?: type)?|hoard(?: class)?)$/i,
};

const VALUES: Record<EncounterField, RegExp> = {
  appearing: /^(?:wild |lair )?\(?d?\d/i,
  // Letters such as "R (C)", "Qx5" and "XXI". "A chest of 200 gp" is a room's treasure, and stays a note.
  treasure:
    /^(?:Individuals?:? |(?:Nil|None) )?\(?(?:[A-Z]|[IVX]{2,5})(?![\p{L}'](?<!x))(?! (?!in |or |and |each|per |plus )[a-z]{2})/u,
};

export function encounterFieldCalled(label: string): EncounterField | undefined {
  return ENCOUNTER_FIELDS.find((field) => LABELS[field].test(label.replace(/\s+/g, " ").trim()));
}

/** Stores a number appearing or treasure type, and returns whether it did. A character takes neither. */
export function takeEncounterField(actor: ClassicActor, field: EncounterField, printed: string): boolean {
  const value = printed.trim().replace(/^(?:treasure )?type /i, "");
  const fits = actor.classes.length === 0 && value.length <= LONGEST && VALUES[field].test(value);
  if (!fits || actor[field] !== undefined) return false;
  actor[field] = value;
  return true;
}
