import type { Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { CONST } from "../core/config.ts";
import { isV14 } from "../core/session.ts";
import { ArrayField, ObjectField } from "../data/container-fields.ts";
import { BooleanField, StringField } from "../data/scalar-fields.ts";
import { TypeDataModel } from "../data/type-data.ts";
import { report } from "../ui/notifications.ts";
import { users, type User } from "../world/users.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { Document } from "./document.ts";
import {
  colorField,
  commonFields,
  DocumentIdField,
  EmbeddedField,
  flagsField,
  oneOf,
  typedFields,
  unchecked,
} from "./fields.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface RegionEvent {
  name: string;
  data: { token: TokenDocument };
  region: RegionDocument;
  user: User | undefined;
}

export type Rectangle = Record<"x" | "y" | "width" | "height", number> & { type: string; hole?: boolean };

// fvtt-types 14, common/data/data: a shape has a type, and a rectangle has no default for its place or size.
const isShape = ({ type, x, y, width, height }: Partial<Rectangle>): boolean =>
  type === "rectangle" ? [x, y, width, height].every(Number.isFinite) : Boolean(type);

// fvtt-types 13, client/data/region-behaviors/base.
export class RegionBehaviorType extends TypeDataModel {
  static events: Record<string, ((event: RegionEvent) => Promise<void>) | undefined> = {};

  get behavior(): RegionBehavior {
    return this.parent as RegionBehavior;
  }

  get region(): RegionDocument {
    return this.behavior.parent as RegionDocument;
  }

  get scene(): Scene {
    return this.region.parent as Scene;
  }
}

// fvtt-types 13, client/documents/region-behavior.
export class RegionBehavior extends Document {
  static override documentName: DocumentName = "RegionBehavior";

  declare disabled: boolean;

  static override defineSchema(): Data {
    return {
      ...commonFields(),
      name: new StringField({ required: true }),
      ...typedFields("RegionBehavior"),
      disabled: new BooleanField(),
    };
  }
}

// fvtt-types 13, client/documents/region; 14 adds `levels` and `restriction`.
export class RegionDocument extends Document {
  static override documentName: DocumentName = "Region";
  static override _embeds: DocumentName[] = ["RegionBehavior"];

  declare shapes: Rectangle[];
  declare behaviors: EmbeddedCollection<RegionBehavior>;

  static override defineSchema(): Data {
    return {
      _id: new DocumentIdField(),
      name: new StringField({ required: true, blank: false }),
      shapes: new ArrayField(new ObjectField({ validate: isShape, validationError: "is not a valid shape" })),
      behaviors: new EmbeddedField("RegionBehavior"),
      visibility: oneOf([0, 1, 2], 0),
      locked: new BooleanField(),
      flags: flagsField(),
      color: colorField({ nullable: false }),
      ...unchecked(isV14() ? "elevation levels restriction" : "elevation"),
    };
  }

  /** fvtt-types 14, `testInsideRegion`: by its stored place. Assumed: a token is inside when its centre is. */
  get tokens(): Set<TokenDocument> {
    const { tokens, grid } = this.parent as Scene;
    return new Set(
      tokens.filter(({ _source: { x, y }, width, height }) =>
        this.testPoint({ x: Number(x) + (width * grid.size) / 2, y: Number(y) + (height * grid.size) / 2 }),
      ),
    );
  }

  /** fvtt-types 13, client/documents/region. */
  get bounds(): Omit<Rectangle, "type"> {
    const solid = this.shapes.filter(({ hole }) => !hole);
    const [x, y] = [Math.min(...solid.map((shape) => shape.x)), Math.min(...solid.map((shape) => shape.y))];
    const width = Math.max(...solid.map((shape) => shape.x + shape.width)) - x;
    return { x, y, width, height: Math.max(...solid.map((shape) => shape.y + shape.height)) - y };
  }

  testPoint(point: { x: number; y: number }): boolean {
    if (this.shapes.some(({ type }) => type !== "rectangle")) throw new Error("The sandbox's regions are rectangles.");
    const over = this.shapes.filter(
      ({ x, y, width, height }) => point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    );
    return over.length > 0 && !over.at(-1)?.hole;
  }

  /** The sandbox's own. reonZ/pf2e-trigger, hook-region-behavior.ts: a behaviour hears of an event on every client. */
  _trigger(name: string, token: TokenDocument, userId: string): void {
    for (const behavior of this.behaviors.filter(({ disabled }) => !disabled)) {
      const system = Reflect.get(behavior, "system") as RegionBehaviorType;
      const handler = (system.constructor as typeof RegionBehaviorType).events[name];
      handler?.call(system, { name, data: { token }, region: this, user: users.get(userId) }).catch(report);
    }
  }
}

/**
 * Notes who is in each region before tokens are written, and gives what tells the regions afterwards.
 * fvtt-types 13, common/constants: REGION_EVENTS. Assumed: a whole batch has moved before its first event.
 */
export function watchRegions(scene: Scene, isMove: boolean, userId: string): () => void {
  const { TOKEN_ENTER, TOKEN_EXIT, TOKEN_MOVE_IN, TOKEN_MOVE_OUT } = CONST.REGION_EVENTS;
  const before = new Map(scene.regions.map((region) => [region, region.tokens] as const));
  return () => {
    for (const [region, was] of before) {
      const now = region.tokens;
      const tell = (these: Set<TokenDocument>, except: Set<TokenDocument>, always: string, moved: string): void => {
        for (const token of [...these].filter((each) => !except.has(each)))
          for (const name of isMove ? [always, moved] : [always]) region._trigger(name, token, userId);
      };
      tell(was, now, TOKEN_EXIT, TOKEN_MOVE_OUT);
      tell(now, was, TOKEN_ENTER, TOKEN_MOVE_IN);
    }
  };
}
