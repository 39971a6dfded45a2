import type { Data } from "../../shared/objects.ts";
import { documentConfig } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import { viewedScene, type Token } from "./canvas.ts";
import type { Point } from "./grid.ts";

interface Waypoint {
  measurement: { distance: number; cost: number };
}

interface Label {
  units: string;
  elevation: { hidden: boolean };
  cost: { total: string; units: string };
}

/** fvtt-types 13, client/canvas/placeables/tokens/ruler; dnd5e, canvas/ruler.mjs, for the label's context. */
export class TokenRuler {
  constructor(readonly token: Token) {}

  _getWaypointLabelContext({ measurement }: Waypoint, _state: Data): Label | undefined {
    const units = viewedScene()?.grid.units ?? "";
    return measurement.distance > 0
      ? { units, elevation: { hidden: true }, cost: { total: String(measurement.cost), units } }
      : undefined;
  }

  _getSegmentStyle(_waypoint: Waypoint): { width: number; color: number } {
    return { width: 4, color: 0 };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: Data): { color: number; alpha: number } {
    return { color: 0, alpha: 0.5 };
  }
}

/** What the configured ruler shows for a straight walk. draw-steel, token/waypoint-label.hbs: the cost and its units. */
export function measure(token: Token, by: Point): { label: string; line: string; squares: string } {
  const ruler = new (documentConfig.Token.rulerClass ?? TokenRuler)(token);
  const distance = viewedScene()?.grid.measurePath([{ x: 0, y: 0 }, by]).distance ?? 0;
  const measurement = strict("waypoint.measurement", { distance, cost: distance });
  const waypoint = strict("waypoint", { measurement, action: "walk", actionConfig: { teleport: false } });
  const { cost } = ruler._getWaypointLabelContext(waypoint, {}) ?? {};
  const css = ({ color }: { color: number }): string => `#${color.toString(16).padStart(6, "0")}`;
  return {
    label: cost ? `${cost.total} ${cost.units}` : "",
    line: css(ruler._getSegmentStyle(waypoint)),
    squares: css(ruler._getGridHighlightStyle(waypoint, {})),
  };
}
