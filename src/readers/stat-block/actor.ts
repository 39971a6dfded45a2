import { message } from "../../shared/message.ts";
import { quote } from "../values.ts";
import { alignmentCalled } from "../notation/alignment.ts";
import { encounterFieldCalled, takeEncounterField } from "../notation/encounter.ts";
import { readAttacks, withSharedParalysis } from "./attacks.ts";
import { findClasses } from "./class-levels.ts";
import { keepDescription } from "./description.ts";
import type { Scale } from "./direction.ts";
import { Draft, printed } from "./draft.ts";
import type { TextEntry } from "./entries.ts";
import { readCoins, readGear } from "./gear.ts";
import { readIdentity, settleIdentity, settlePriest } from "./identity.ts";
import { readLoose } from "./loose.ts";
import { readSaves } from "./saves.ts";
import { readChances, readScores } from "./scores.ts";
import { hasScores } from "./sheets.ts";
import { knownSpellsIn, readSpells } from "./spells.ts";
import { readArmorClass, readDice, readHitPoints, readMove, readThac0 } from "./vitals.ts";

/** The second edition's scale. Basic morale stops at 12. */
const BEST_MORALE = 20;
const NOTHING = /^(?:nil|none|standard|no|n\/a|0%?)$/i;

// The armour class comes first, as it shows which way the other figures run.
const STEPS = [
  readArmorClass,
  readDice,
  readHitPoints,
  readThac0,
  readMove,
  readWeapons,
  readSaves,
  readScores,
  readChances,
  readStanding,
  readLoose,
  readLists,
  settleIdentity,
];

export function draftActor(entry: TextEntry, scale: Scale): Draft {
  const { block, heading, text: words, description, unread, isCutShort } = entry;
  const draft = new Draft(block, scale);
  readIdentity(draft, heading);
  for (const step of STEPS) step(draft);
  settlePriest(draft, words);
  keepDescription(draft, description);
  doubtUnreadFigures(draft, `${words}\n${description}`);
  for (const text of unread) draft.unread(text);
  for (const text of block.interruptions ?? []) {
    draft.notes.push(text);
    draft.actor.warnings.push(message("Doubt.Interrupted", { text: quote(text) }));
  }
  if (isCutShort) draft.actor.warnings.push(message("Doubt.CutShort"));
  return draft;
}

/** The saves or AC that a sheet prints, if not read, would give way unnoticed to what its class and armour imply. */
function doubtUnreadFigures(draft: Draft, text: string): void {
  const { actor, fields } = draft;
  if (!hasScores(fields) || (actor.hitDice && actor.classes.length === 0)) return;
  const saves = actor.saves ? null : /^.{0,40}\bbreath\b[^\d.]{0,40}\d.{0,20}/im.exec(text);
  const ac = actor.ac === undefined ? /^.{0,40}\b(?:AC|armou?r class)\b[^\d\n.]{0,20}\d.{0,20}/im.exec(text) : null;
  for (const found of [saves, ac]) if (found) draft.unread(found[0]);
}

function readWeapons(draft: Draft): void {
  const [attacks, damage] = [draft.field("attacks"), draft.field("damage")];
  if (!attacks && !damage) return;
  const { weapons, features, isDoubtful } = readAttacks(attacks?.value ?? "", damage?.value ?? "");
  draft.actor.items.push(...withSharedParalysis(weapons, draft.actor.name), ...features);
  if (!isDoubtful) return;
  const text = [attacks, damage].flatMap((field) => (field ? printed(field) : [])).join("; ");
  draft.notes.push(text);
  draft.actor.warnings.push(message("Doubt.Attacks", { text: quote(text) }));
}

/** Morale, alignment and experience. Whatever qualifies them stays as a note. */
function readStanding(draft: Draft): void {
  const { actor } = draft;
  const [morale, alignment, xp] = [draft.field("morale"), draft.field("alignment"), draft.field("xp")];
  if (morale) {
    // Of a band such as "Elite (13-14)" the lower figure counts.
    const [whole = "", figure] = /^(?:[a-z -]+\()?(\d+)(?![\d%]|-\d+%)/i.exec(morale.value) ?? [];
    if (figure && Number(figure) <= BEST_MORALE) actor.morale = Number(figure);
    const rest = morale.value.slice(whole.length);
    if (actor.morale !== undefined && /^(?:,|$)/.test(rest)) draft.leave(rest);
    else draft.notes.push(printed(morale));
  }
  if (alignment) {
    const [words = "", ...rest] = alignment.value.split(",");
    actor.alignment = alignmentCalled(words);
    draft.leave(rest.join(","));
  }
  if (xp) {
    const [figure = ""] = /^\d{1,3}(?:,\d{3}){1,2}(?!\d)|^\d{1,9}/.exec(xp.value) ?? [];
    actor.xp = Number(figure.replace(/,/g, "")) || undefined;
    if (!/^(?: each| ea)?$/.test(xp.value.slice(figure.length))) draft.notes.push(printed(xp));
  } else {
    const rated = draft.all("other").find(({ label }) => /\/x\.?p/i.test(label));
    actor.xp = Number(/^\w+ ?\/ ?([\d,]{1,9})$/.exec(rated?.value ?? "")?.[1]?.replace(/,/g, "")) || undefined;
  }
}

function readLists(draft: Draft): void {
  const { actor } = draft;
  for (const field of draft.fields) {
    const { key, value } = field;
    const encounter = key === "other" && encounterFieldCalled(field.label);
    if (encounter && takeEncounterField(actor, encounter, value)) continue;
    const castAs =
      key === "spells" || (key === "special" && /\b(?:casts?|spells?)\b/i.test(value)) ? findClasses(value) : undefined;
    if (castAs && /\bas (?:an? )?$|^$/.test(castAs.before)) actor.castAs ??= castAs.classes[0];
    // Beside a caster level the entry is partly prose, so it is kept as a note and only known spells are taken.
    if ((key === "spells" || castAs) && actor.castAs) actor.items.push(...knownSpellsIn(castAs?.after ?? value));
    if (key === "spells" && !actor.castAs) actor.items.push(...readSpells(value));
    else if (key === "gear") readGear(value, actor);
    else if (key === "coins") readCoins(field, draft);
    else if (key === "advanced" && /^(?:MR|magic)/i.test(field.label) && !NOTHING.test(value)) {
      actor.items.push({ type: "feature", name: quote(printed(field)) });
    } else if (key === "special" && !NOTHING.test(value)) {
      actor.items.push({
        type: "feature",
        name: quote(value.split(/ ?[(:]/, 1)[0] || value),
        description: printed(field),
      });
    } else if (["spells", "advanced", "mode", "other"].includes(key)) draft.notes.push(`${field.label}: ${value}`);
  }
}
