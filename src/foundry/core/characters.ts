import type { LevelSettings } from "../../characters/levelling.ts";
import type { Sheet } from "../../characters/sheet.ts";
import type { Contents } from "../../importing/figures.ts";
import { keysOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { storedContents, updateByPath, writeItems } from "./compat.ts";
import { translate } from "./i18n.ts";
import { skillRemoval } from "./skills.ts";

export function levelSettings(): LevelSettings {
  const [weaponSkills, pace] = [game.settings.get("simgens", "weaponSkills"), game.settings.get("simgens", "pace")];
  return { translate, weaponSkills, pace };
}

export function isSheet(contents: Contents): contents is Sheet {
  return "advancement" in contents.system;
}

export function sheetOf(actor: Actor.Implementation): Sheet {
  const contents = storedContents(actor);
  if (!isSheet(contents)) throw new TypeError(`${actor.name} is not a character.`);
  return contents;
}

/** Writes the items first and the level last, so a save that is cut short can be repeated. */
export async function saveSheet(actor: Actor.Implementation, { system, items }: Sheet, more = {}): Promise<void> {
  const before = sheetOf(actor).system;
  const changed = keysOf(system).filter((key) => JSON.stringify(system[key]) !== JSON.stringify(before[key]));
  const dropped = Object.keys(before.skills).filter((key) => !Object.hasOwn(system.skills, key));
  await writeItems(actor, items);
  const isSaved = await updateByPath(actor, {
    ...Object.fromEntries(changed.map((key) => [`system.${key}`, system[key]])),
    ...dropped.reduce((all, key) => ({ ...all, ...skillRemoval(actor, key) }), more),
  });
  if (!isSaved) throw new Error(translate(message("Damage.notSaved")));
}
