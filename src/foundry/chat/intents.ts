import { PORTIONS } from "../../rules/checks/outcome.ts";
import { EDITS } from "../../rules/checks/transitions.ts";

/** What changes the actors on a card. An edit changes the card itself. */
export const SETTLEMENTS = [...PORTIONS, "undo"] as const;

export const INTENTS = [...SETTLEMENTS, ...EDITS] as const;
