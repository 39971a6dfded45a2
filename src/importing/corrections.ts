import type { ClassicActor } from "../classic/actor.ts";
import { convertToSimgens, type Original } from "../convert/index.ts";
import type { ConversionSettings } from "../convert/settings.ts";
import { message, type Phrase } from "../shared/message.ts";
import type { Edits } from "./edits.ts";
import { readOf, type Known } from "./known.ts";
import type { Change } from "./views/changes.ts";
import { valuesOf } from "./views/values.ts";

/** A correction of damage goes by the item's place in the list, which a new source may have moved. */
function fieldNow(field: string, old: ClassicActor, next: ClassicActor): string | undefined {
  const position = /^damage\.(\d+)$/.exec(field)?.[1];
  if (position === undefined) return field;
  const { name } = old.items[Number(position)] ?? {};
  const places = ({ items }: ClassicActor): number[] =>
    items.flatMap((item, index) => (item.type === "weapon" && item.name === name ? index : []));
  const place = places(next)[places(old).indexOf(Number(position))];
  return place === undefined ? undefined : `damage.${place}`;
}

function shown(original: Original, settings: ConversionSettings): Map<string, { label: Phrase; value: Phrase }> {
  const values = valuesOf(convertToSimgens(original, settings));
  return new Map<string, { label: Phrase; value: Phrase }>([
    ["edition", { label: message("Sheet.edition"), value: message(`Edition.${original.classic.edition}`) }],
    ...values.map(({ field, label, value = "" }) => [field, { label, value }] as const),
  ]);
}

/**
 * The corrections of an earlier import, for the source as it is now, but for those that are `overruled`. One whose figure
 * the source has changed since is a conflict. The edition on the sheet counts as a correction.
 */
export function keptCorrections(
  known: Known,
  read: Original,
  overruled: Edits,
  picks: readonly string[],
  settings: ConversionSettings,
): { edits: Edits; conflicts: Change[] } {
  const { translate: t } = settings;
  const { edition } = known;
  const { edition: _, ...typed } = known.corrections?.edits ?? {};
  const earlier = Object.entries({ ...(edition !== read.classic.edition && { edition }), ...typed });
  if (earlier.length === 0) return { edits: {}, conflicts: [] };

  const old = readOf(known);
  const [before, now] = [shown(old, settings), shown(read, settings)];
  const edits: [string, string][] = [];
  const conflicts: Change[] = [];
  for (const [oldField, text] of earlier) {
    const field = fieldNow(oldField, old.classic, read.classic);
    if (field === undefined || Object.hasOwn(overruled, field)) continue;
    const key = `correction.${field}`;
    const { label, value = "" } = now.get(field) ?? {};
    if (label && t(value) !== t(before.get(oldField)?.value ?? "")) {
      // The source has been mended.
      if (t(value) === text.trim()) continue;
      const from = field === "edition" ? message(`Edition.${edition}`) : text;
      conflicts.push({ key, label, from, to: value, conflict: "correction", isTaken: picks.includes(key) });
      if (picks.includes(key)) continue;
    }
    edits.push([field, text]);
  }
  return { edits: Object.fromEntries(edits), conflicts };
}
