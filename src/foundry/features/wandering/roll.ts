import { appearingDice, leadingNumber } from "../../../classic/appearing.ts";
import { headline, type Encounter } from "../../../gm/encounter.ts";
import { readDice } from "../../../rules/dice/printed-dice.ts";
import { isMet, REACTION_DICE, rowsAt } from "../../../rules/world/wandering.ts";
import { textToHtml } from "../../../shared/html.ts";
import { causeOf, message } from "../../../shared/message.ts";
import { quietRoll } from "../../chat/notice.ts";
import { rangeOf } from "../../core/compat.ts";
import { notify, translate } from "../../core/i18n.ts";
import { gmsOnly } from "../../core/world.ts";
import { askForTable, placeOfParty, tableAt, type MarkedPlace } from "./tables.ts";

/** Limits how deeply tables may refer to tables, to stop a cycle. */
const DEEPEST = 5;

const NOTHING: Encounter = {
  ...{ place: "", sceneId: "", regionId: "", check: null, draw: null, name: "", remark: "", actor: null },
  ...{ isMissing: false, dice: "", count: null, reaction: null, placed: 0 },
};

/** Converts a description to plain text, with a line for each paragraph and each link replaced by its label. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replace(/<\/p>|<br ?\/?>/gi, "\n$&"), "text/html");
  return body.textContent.replace(/@UUID\[[^\]]*\]\{([^}]*)\}/g, "$1").trim();
}

async function encounterIn(result: TableResult.Implementation, found: unknown): Promise<Partial<Encounter>> {
  const [first = "", ...more] = plainText(result.description).split("\n");
  const { dice: own, rest } = leadingNumber(first);
  const remark = [rest, ...more].join(" ").trim();
  const actor = found instanceof Actor.implementation ? found : undefined;
  const isMissing = result.type === "document" && !found;
  // A row that is an event and not a creature keeps its text unchanged.
  if (!actor && !isMissing && !(own && result.name)) return { name: result.name, remark: [first, ...more].join(" ") };
  const dice = own ?? (actor?.isOfType("monster") ? appearingDice(actor.system.appearing) : undefined) ?? "";
  return {
    ...{ name: actor?.name ?? result.name, remark, isMissing, dice },
    actor: actor ? { uuid: actor.uuid, img: actor.img ?? "" } : null,
    count: Math.max(1, await quietRoll(dice || "1")),
    reaction: await quietRoll(REACTION_DICE),
  };
}

/** Avoids `RollTable#roll`, which rerolls a total that has no row. Like it, this returns every row that matches. */
async function drawFrom(table: RollTable.Implementation, depth = 0): Promise<Partial<Encounter>[]> {
  if (depth > DEEPEST) throw new Error(translate(message("Wandering.endless")));
  const rows = table.results.map((result) => ({ result, range: rangeOf(result) }));
  const formula = table.formula?.trim()
    ? (readDice(table.formula) ?? table.formula)
    : `1d${Math.max(1, ...rows.map(({ range }) => range[1]))}`;
  const draw = { table: table.name, formula, total: await quietRoll(formula) };
  const met: Partial<Encounter>[] = [];
  for (const { result } of rowsAt(rows, draw.total)) {
    const found: unknown =
      result.type === "document" && result.documentUuid ? await fromUuid(result.documentUuid) : null;
    if (found instanceof RollTable.implementation) met.push(...(await drawFrom(found, depth + 1)));
    else met.push({ draw, ...(await encounterIn(result, found)) });
  }
  return met.length > 0 ? met : [{ draw }];
}

/** The card carries no rolls, since Foundry shows players a placeholder for a whisper that has any. */
async function whisper(parts: Partial<Encounter>): Promise<void> {
  const system = { ...NOTHING, ...parts };
  await ChatMessage.implementation.create({
    type: "encounter",
    system,
    speaker: { alias: game.system.title },
    whisper: gmsOnly().whisper,
    // This text appears only in an exported chat log. On screen, the card replaces it.
    content: textToHtml(translate(headline(system))),
  });
}

async function rollOn(table: RollTable.Implementation, setting: Partial<Encounter> = {}): Promise<void> {
  try {
    for (const met of await drawFrom(table)) await whisper({ ...setting, ...met });
    await game.settings.set("simgens", "wanderingTable", table.uuid);
  } catch (error) {
    notify("warn", message("Wandering.failed", { table: table.name, cause: causeOf(error) }));
  }
}

function whereabouts(region?: RegionDocument.Implementation): Partial<Encounter> {
  return { sceneId: region?.parent?.id ?? "", regionId: region?.id ?? "" };
}

/** R43. Checks for a wandering monster when the party enters a marked region. */
export async function checkPlace(
  { chance, die, table: uuid }: MarkedPlace,
  region: RegionDocument.Implementation,
): Promise<void> {
  const table = await tableAt(uuid);
  if (!table) {
    notify("warn", message("Wandering.noTable", { place: region.name }));
    return;
  }
  const check = { chance, die, roll: await quietRoll(`1d${die}`) };
  const setting = { check, place: region.name, ...whereabouts(region) };
  await (isMet(check) ? rollOn(table, setting) : whisper(setting));
}

export async function rollOnChosenTable(): Promise<void> {
  const table = await askForTable();
  if (table) await rollOn(table);
}

/** R43. Rolls an encounter on the GM's request during a lull, skipping the check for whether one occurs. */
export async function rollInLull(tableUuid?: string): Promise<void> {
  const place = tableUuid ? undefined : placeOfParty();
  const table = await tableAt(tableUuid ?? place?.table ?? game.settings.get("simgens", "wanderingTable"));
  if (table) return rollOn(table, whereabouts(place?.region));
  if (place) notify("warn", message("Wandering.noTable", { place: place.region.name }));
  return rollOnChosenTable();
}
