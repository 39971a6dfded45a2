import { isAdvanced } from "../rules/creatures/adnd.ts";
import { doesSomething, NO_POWER, type Power } from "../rules/magic/power.ts";
import type { Edition } from "./actor.ts";
import { SPELL_LISTS, tableName, type ClassicGear } from "./items.ts";
import { lowestCasterLevel } from "./slots.ts";
import { rowNamed, spellEffect } from "./spell-effects.ts";
import { spellLevel } from "./spells.ts";
import { ADND_DEVICE_POWERS, DEVICE_POWERS, WAND_POWERS, type ByHand } from "./tables/spell-powers.ts";

/** A potion, scroll or wand. */
export interface Device {
  consumable: boolean;
  power?: Power;
  uses?: number;
  byHand?: ByHand;
}

const WAND_DICE = 6;
const POTION_DURATION = "1d6+6 turns";
const KIND = /\b(?:(?:spell|magic(?:al)?|magic-user|cleric(?:al)?) )?(potion|scroll|wand)s?\b/i;
const CONTAINER = /\b(?:empty|blank|(?:potion|scroll|wand) (?:case|tube|bottle|vial|belt))s?\b/i;
const CHARGES = /\b(?:with )?(\d{1,3}) charges?\b(?: left| remaining)?(?! (?:per|each|a|to)\b)|\bcharges: ?(\d{1,3})/i;
const LEVEL = /\b(?:caster level|CL|(?:cast )?at level):? ?(\d{1,2})\b|\b(?:cast )?at (\d{1,2})(?:st|nd|rd|th) level/i;
/** A bare "level 3" may be either the caster's level or the spell's. */
const BARE_LEVEL = /\blevel (\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th)[ -]level\b/i;

function figureIn(text: string, pattern: RegExp): number | undefined {
  const [, first, second] = pattern.exec(text) ?? [];
  return Number(first ?? second) || undefined;
}

/** The names that "Wand of fire balls (9 charges)", "Healing potion" or "Scroll (sleep)" may hold. */
function subjectsOf(name: string): string[] {
  const rest = [KIND, CHARGES, LEVEL, BARE_LEVEL].reduce((text, pattern) => text.replace(pattern, " "), name);
  const subject = rest.replace(/^[\s\d:,(-]*(?:of )?/i, "").trim();
  return [subject, subject.replace(/s\b(?=\W*$)/i, "")];
}

function spellIn(kind: string, subject: string, text: string, edition: Edition): Pick<Device, "power" | "byHand"> {
  const list = SPELL_LISTS.toReversed().find((each) => spellLevel(each, subject, edition));
  if (!list) return {};
  const { power, byHand } = spellEffect(edition, list, { name: subject });
  if (kind === "potion") {
    // A potion takes only a helpful spell's power. One named for an attack spell must do something else.
    const isBoon =
      doesSomething(power) && !power.save && !power.shape && !power.nature && (!power.damage || power.heals);
    return isBoon ? { power: { ...power, duration: power.heals ? "" : POTION_DURATION }, byHand } : {};
  }
  const lowest = lowestCasterLevel(edition, list, spellLevel(list, subject, edition) ?? 1);
  const usual = kind === "wand" && power.scaling === "perLevel" ? WAND_DICE : lowest;
  const bare = figureIn(text, BARE_LEVEL) ?? 0;
  const level = figureIn(text, LEVEL) ?? (bare >= lowest ? bare : usual);
  const save = kind === "wand" && power.save ? "saveWands" : power.save;
  return { power: { ...power, level, save }, byHand };
}

/** Removes the charges and level from a name: "Wand of cold (9 charges)" becomes "Wand of cold". */
export function bareDeviceName(name: string): string {
  return KIND.test(name) ? [CHARGES, LEVEL].reduce((text, pattern) => text.replace(pattern, " "), name) : name;
}

/** Returns what a potion, scroll or wand does, or undefined for other gear. */
export function deviceOf(gear: ClassicGear, edition: Edition): Device | undefined {
  const [name, { description = "" }] = [tableName(gear), gear];
  const kind = KIND.exec(name)?.[1]?.toLowerCase();
  if (!kind || CONTAINER.test(name)) return undefined;
  const text = `${name}\n${description}`;
  const effects = subjectsOf(name).map((subject) => {
    const row =
      (kind === "wand" ? rowNamed(WAND_POWERS, subject) : undefined) ??
      rowNamed(isAdvanced(edition) ? ADND_DEVICE_POWERS : DEVICE_POWERS, subject);
    return row ? { power: { ...NO_POWER, ...row } } : spellIn(kind, subject, text, edition);
  });
  const uses = kind === "wand" ? (/\b(?:0|no) charges\b/i.test(name) ? 0 : figureIn(text, CHARGES)) : undefined;
  return { ...effects.find(({ power }) => power), consumable: kind !== "wand", uses };
}
