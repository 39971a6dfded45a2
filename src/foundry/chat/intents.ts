import { PORTIONS } from "../../rules/checks/outcome.ts";
import { EDITS } from "../../rules/checks/transitions.ts";

/** The intents that change a card's actors. `EDITS`, by contrast, change the card itself. */
export const SETTLEMENTS = [...PORTIONS, "undo"] as const;

export const INTENTS = [...SETTLEMENTS, ...EDITS] as const;
