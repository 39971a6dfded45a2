import { beneathLevels } from "../../characters/reimport.ts";
import { withAwardPoints } from "../../convert/simgens/award-points.ts";
import { convertToSimgens, type Converted } from "../../convert/simgens/index.ts";
import { highestLevel } from "../../rules/advancement.ts";
import { message } from "../../rules/message.ts";
import { isSheet, levelSettings } from "../characters/store.ts";
import { quietRoll } from "../chat/notice.ts";
import { storedClassic, storedContents, updateByPath, writeItems } from "../compat.ts";
import { translate } from "../i18n.ts";
import type { Known } from "../views/importing/matching.ts";
import { mergeUpdate, type Contents } from "../views/importing/merge.ts";
import type { ActorMarks } from "./marks.ts";

/** What an actor was imported from; nothing for one made by hand. */
export function originOf(actor: Actor.Implementation): Known | undefined {
  const conversion = actor.toRecord(null)?.system.conversion;
  const classic = conversion && storedClassic(conversion);
  if (!conversion || !classic || !actor.id) return undefined;
  const { section, corrections } = actor.flags.simgens ?? {};
  const source = { ...conversion.source, section };
  return {
    id: actor.id,
    classic,
    source,
    corrections: corrections ? (JSON.parse(corrections) as Known["corrections"]) : undefined,
  };
}

async function replaceContents(actor: Actor.Implementation, { system, items }: Contents): Promise<void> {
  const isSaved = await updateByPath(actor, { system }, { diff: false, recursive: false });
  if (!isSaved) throw new Error(translate(message("Damage.notSaved")));
  await writeItems(actor, items);
}

/** All that an update may change. */
export interface Snapshot extends Contents {
  ownership: Record<string, number>;
  roster: ActorMarks["roster"] | null;
  corrections: string;
}

async function updated(base: Contents, mine: Contents, fresh: Contents): Promise<Contents> {
  if (!isSheet(mine)) return mergeUpdate(base, mine, fresh);
  const merged = beneathLevels(mine, (bare) => mergeUpdate(base, bare, fresh), levelSettings());
  const setting = game.settings.get("simgens", "importedPoints");
  return withAwardPoints(merged, setting, quietRoll, highestLevel(mine.system.classes));
}

/** What it was is saved first, so that even an update that is cut short can be undone. */
export async function updateActor(actor: Actor.Implementation, converted: Converted, importId: string): Promise<void> {
  const contents = storedContents(actor);
  const { roster = null, corrections = "" } = actor.flags.simgens ?? {};
  const before: Snapshot = { ...contents, ownership: actor.ownership, roster, corrections };
  const origin = originOf(actor);
  const base = origin ? convertToSimgens(origin, { translate }) : converted;
  const mark = { import: importId, id: actor.id, before: JSON.stringify(before) };
  await updateByPath(actor, { "flags.simgens.updated": mark });
  await replaceContents(actor, await updated(base.actor, contents, converted.actor));
}

export async function restoreActor(
  actor: Actor.Implementation,
  { ownership, roster, corrections, ...contents }: Snapshot,
): Promise<void> {
  await replaceContents(actor, contents);
  await updateByPath(actor, { ownership }, { diff: false, recursive: false });
  await updateByPath(actor, { "flags.simgens": { roster, corrections, updated: null } });
}
