import type { Edition } from "../classic/actor.ts";
import type { Translate } from "../shared/message.ts";

/** R10: every permitted weapon, or only the RC's weapon choices. */
export const WEAPON_SKILL_SETTINGS = ["all", "choices"] as const;
export type WeaponSkillSetting = (typeof WEAPON_SKILL_SETTINGS)[number];

export interface ConversionSettings {
  /** Names the items that the converter makes, in the importing user's language. */
  translate: Translate;
  /** Overrides the edition that the reader detected. */
  edition?: Edition;
  weaponSkills?: WeaponSkillSetting;
}
