import * as v from "valibot";
import type { Fresh } from "../../../importing/update.ts";
import { isRecord } from "../../../shared/json.ts";
import { actorAt } from "../../core/world.ts";
import { actorCommand, command, GONE, isGM, ownsAll } from "../../core/writer/command.ts";
import { undoUpdate, updateActor } from "./update.ts";

const FRESH = v.looseObject({
  actor: v.looseObject({ type: v.string(), system: v.custom(isRecord), items: v.array(v.custom(isRecord)) }),
  classic: v.custom(isRecord),
  source: v.looseObject({ format: v.string() }),
});

const MARKS = v.object({
  section: v.optional(v.string()),
  module: v.optional(v.object({ id: v.string(), title: v.string() })),
  roster: v.optional(
    v.object({
      count: v.number(),
      name: v.string(),
      hp: v.array(v.number()),
      dice: v.nullable(v.object({ formula: v.string(), average: v.number() })),
    }),
  ),
  corrections: v.optional(v.string()),
});

/** The requesting client sends the finished conversion, in its own language. Foundry validates it on writing. */
export const importAgain = command({
  args: v.object({
    actor: v.string(),
    importId: v.string(),
    fresh: v.custom<Fresh>((given) => v.is(FRESH, given)),
    picks: v.pipe(v.array(v.string()), v.readonly()),
    marks: v.optional(MARKS),
    owner: v.optional(v.string()),
  }),
  mayWrite: (user, { actor, owner }) => user.isGM || (!owner && ownsAll(user, [actor])),
  async run(order, asker) {
    const actor = await actorAt(order.actor);
    return actor ? updateActor(actor, order, asker.isGM) : GONE;
  },
});

export const undoImport = {
  ...actorCommand(v.object({ actor: v.string(), importId: v.string() }), (actor, { importId }) =>
    undoUpdate(actor, importId),
  ),
  mayWrite: isGM,
};
