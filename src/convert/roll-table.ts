import type { Range } from "../rules/world/wandering.ts";
import { textToHtml } from "../shared/html.ts";
import { iconPath, MACRO_ICONS } from "./icons.ts";

export interface TableRow {
  range: Range;
  /** The dice for the number appearing. */
  number?: string;
  actor?: { uuid: string; name: string; img?: string | null };
  /** The whole result if the row has no actor; otherwise a remark. */
  text?: string;
}

export interface ResultSource {
  type: "text" | "document";
  name: string;
  description: string;
  documentUuid?: string;
  img?: string;
  range: [number, number];
  weight: number;
}

export interface TableSource {
  name: string;
  img: string;
  formula: string;
  description: string;
  results: ResultSource[];
}

/** The number appearing starts the description, so that the GM can see and edit it on Foundry's own sheet. */
function resultSource({ range: [low, high], number, actor, text = "" }: TableRow): ResultSource {
  const description = textToHtml([number ?? "", actor ? text : ""].join("\n\n"));
  const common = { description, range: [low, high] as [number, number], weight: high - low + 1 };
  if (!actor) return { ...common, type: "text", name: text };
  return {
    ...common,
    type: "document",
    name: actor.name,
    documentUuid: actor.uuid,
    ...(actor.img && { img: actor.img }),
  };
}

export function tableSource(name: string, formula: string, rows: readonly TableRow[], about = ""): TableSource {
  return {
    name,
    formula,
    img: iconPath(MACRO_ICONS.wandering),
    description: textToHtml(about),
    results: rows.map(resultSource),
  };
}
