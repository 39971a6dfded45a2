import { wares } from "../../classic/catalogue.ts";
import { listedWeapon } from "../../classic/equipment.ts";
import { keyWords } from "../../classic/items.ts";
import { weaponUse } from "../../convert/weapons.ts";
import type { CharacterData } from "../../model/stored.ts";
import { attackModes, weaponSkill } from "../../rules/combat/weapons.ts";
import { pointCost } from "../../rules/creatures/advancement.ts";
import { skillOf, skillsOf, storageKey } from "../../rules/creatures/skills.ts";
import { message, signed, type Translate } from "../../shared/message.ts";
import { searchable } from "../../shared/searchable.ts";
import { BUNDLES_AS_SHOWN } from "../../views/sheets/skills.ts";

/** The skills for every weapon and armour of the edition, which can be bought whether or not the class has them. */
function armsOf({ edition }: CharacterData): string[] {
  return wares(edition).flatMap(({ key, kind, skill = "" }) => {
    if (kind === "armor") return `armor.${skill}`;
    const row = kind === "weapon" && listedWeapon(keyWords(key), edition)?.row;
    return row ? attackModes(weaponUse(row)).map((mode) => weaponSkill({ skill }, mode)) : [];
  });
}

/** R18. Every skill that points can go to, by bundle. */
export function skillShopView(system: CharacterData, t: Translate): object[] {
  const keys = new Set([...skillsOf(system).map(({ key }) => key), ...armsOf(system)]);
  const skills = [...keys].map((key) => skillOf(system, key));
  return BUNDLES_AS_SHOWN.map((bundle) => ({
    id: bundle,
    name: t(message(`Bundle.${bundle}`)),
    rows: skills
      .filter((skill) => skill.bundle === bundle)
      .map(({ key, kind, fullName, level, bought }) => ({
        key,
        id: storageKey(key),
        name: t(fullName),
        hint: kind === "custom" ? "" : t(message(`Skill.${kind}.hint`)),
        searchText: searchable(t([fullName, message(`Bundle.${bundle}`)])),
        level,
        bought: bought === 0 ? "" : signed(bought),
        cost: pointCost(key) > 1 ? t(message("Awards.each", { cost: pointCost(key) })) : "",
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  }));
}
