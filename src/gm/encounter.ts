import { MOST_TOKENS } from "../importing/roster.ts";
import { reactionTo, type Check } from "../rules/world/wandering.ts";
import { message, type Phrase, type Translate } from "../shared/message.ts";

/** What a wandering monster's card stores. */
export interface Encounter {
  place: string;
  sceneId: string;
  regionId: string;
  check: Check | null;
  draw: { table: string; formula: string; total: number } | null;
  name: string;
  remark: string;
  actor: { uuid: string; img: string } | null;
  /** The row names an actor that is gone. */
  isMissing: boolean;
  dice: string;
  count: number | null;
  reaction: number | null;
  placed: number;
}

export function headline({ draw, name, remark, count }: Encounter): Phrase {
  if (!draw) return message("Wandering.nothing");
  if (!name) return remark || message("Wandering.noRow", { total: draw.total });
  return count === null ? name : message("Sheet.times", { name, count });
}

export function encounterView(encounter: Encounter, t: Translate): Record<string, unknown> {
  const { place, check, draw, name, remark, actor, isMissing, dice, count, reaction, placed } = encounter;
  const tokens = Math.min(count ?? 1, MOST_TOKENS);
  const working = [
    check && message("Wandering.check", { place, ...check }),
    draw && message("Wandering.draw", { ...draw }),
    dice.includes("d") && message("Wandering.number", { dice, count: count ?? 0 }),
    reaction !== null && message("Wandering.reactionRoll", { total: reaction }),
  ];
  const warnings = [
    isMissing && message("Wandering.noActor", { name }),
    actor && !dice && message("Wandering.noNumber"),
    actor && (count ?? 0) > tokens && message("Import.horde", { most: MOST_TOKENS }),
  ];
  const said = (phrases: (Phrase | false | null)[]): string[] => phrases.flatMap((phrase) => (phrase ? t(phrase) : []));
  return {
    headline: t(headline(encounter)),
    actor,
    remark: name ? remark : "",
    reaction: reaction !== null && t(message(`Wandering.reaction.${reactionTo(reaction)}`)),
    working: said(working),
    warnings: said(warnings),
    button:
      actor &&
      t(placed > 0 ? message("Wandering.placed", { count: placed }) : message("Wandering.place", { count: tokens })),
    isPlaced: placed > 0,
  };
}
