import { PORTIONS } from "../../rules/outcome.ts";
import { EDITS } from "../../rules/transitions.ts";

/** What changes the actors on a card. An edit changes the card itself. */
export const SETTLEMENTS = [...PORTIONS, "undo"] as const;

export const INTENTS = [...SETTLEMENTS, ...EDITS] as const;
