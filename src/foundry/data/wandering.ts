import { onMoveIn } from "../features/wandering/region.ts";
import { flag, OPTIONAL, optionalWhole, text, whole } from "./fields.ts";

const { DocumentUUIDField, SchemaField } = foundry.data.fields;

const placeSchema = () => ({
  chance: whole(1, 0),
  die: whole(6, 1),
  table: new DocumentUUIDField({ type: "RollTable" }),
});

/** R43. A region that checks for wandering monsters. Foundry builds its form from the schema. */
export class WanderingBehavior extends foundry.data.regionBehaviors.RegionBehaviorType<ReturnType<typeof placeSchema>> {
  static override LOCALIZATION_PREFIXES = ["SIMGENS.Wandering"];
  static override defineSchema = placeSchema;
  // TOKEN_ENTER won't do: it also fires when a token is dropped in the region, or the region is drawn around one.
  static override events = { [CONST.REGION_EVENTS.TOKEN_MOVE_IN]: onMoveIn };
}

const cardSchema = () => ({
  place: text(),
  sceneId: text(),
  regionId: text(),
  check: new SchemaField({ chance: whole(), die: whole(), roll: whole() }, OPTIONAL),
  /** Null if the check produced no encounter. */
  draw: new SchemaField({ table: text(), formula: text(), total: whole() }, OPTIONAL),
  name: text(),
  remark: text(),
  actor: new SchemaField({ uuid: text(), img: text() }, OPTIONAL),
  isMissing: flag(),
  dice: text(),
  count: optionalWhole(),
  reaction: optionalWhole(),
  placed: whole(),
});

export class EncounterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = cardSchema;
}
