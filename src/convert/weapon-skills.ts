import { stepAt } from "../classic/steps.ts";
import { ADND_WEAPONS, type AnyWeaponKey } from "../classic/tables/adnd-equipment.ts";
import { WEAPON_KEYS, WEAPONS, type WeaponKey, type WeaponRow } from "../classic/tables/weapons.ts";
import { attackModes, weaponSkill } from "../rules/combat/weapons.ts";
import { isAdvanced } from "../rules/creatures/adnd.ts";
import { UNARMED } from "../rules/creatures/skills.ts";
import { isKeyOf, isOneOf } from "../shared/lists.ts";
import { message } from "../shared/message.ts";
import type { AttackFigure } from "./attack-figure.ts";
import type { Ledger } from "./ledger.ts";
import { beyondCombat, type Profession } from "./professions.ts";
import type { WeaponSkillSetting } from "./settings.ts";
import { weaponUse, type PlacedWeapon } from "./weapons.ts";

/** These weapons fill any weapon choices that are left after the carried weapons. */
const USUAL_CHOICES: WeaponKey[] = ["normalSword", "dagger", "mace", "shortBow", "spear", "sling", "staff", "club"];

type Known = Pick<PlacedWeapon["stats"], "skill" | "melee" | "missile">;

function skillKeys(weapon: Known): string[] {
  return attackModes(weapon).map((mode) => weaponSkill(weapon, mode));
}

function grant(known: readonly Known[], carried: readonly PlacedWeapon[], attack: AttackFigure, ledger: Ledger): void {
  const labels = new Map(carried.flatMap(({ stats, label }) => skillKeys(stats).map((key) => [key, label] as const)));
  ledger.grant([...new Set([UNARMED, ...known.flatMap(skillKeys)])], attack.skill, attack.reason, labels);
}

/** R16. A skill for each attack, and unarmed. */
export function grantMonsterAttacks(attacks: readonly PlacedWeapon[], attack: AttackFigure, ledger: Ledger): void {
  grant(
    attacks.map(({ stats }) => stats),
    attacks,
    attack,
    ledger,
  );
}

/** R10. How many weapons a class knows. */
export function weaponLimit({ rules, level }: Profession, setting: WeaponSkillSetting): number {
  return setting === "choices" && rules.weaponChoices ? stepAt(rules.weaponChoices, level) : Infinity;
}

/** R10. Every weapon that the class may use, or as many as its weapon choices allow, the picked and carried first. */
export function grantClassWeapons(
  profession: Profession,
  carried: readonly PlacedWeapon[],
  attack: AttackFigure,
  { setting, picks = [] }: { setting: WeaponSkillSetting; picks?: readonly string[] },
  ledger: Ledger,
): void {
  const { rules } = profession;
  const { basis } = beyondCombat(profession);
  const rowOf = (key: AnyWeaponKey): WeaponRow =>
    !isAdvanced(rules.edition) && isOneOf(WEAPON_KEYS, key) ? WEAPONS[key] : ADND_WEAPONS[key];
  // An unknown class's weapon rules are unknown too, and 2e's are borrowed, so what it carries is taken as allowed.
  const allowed = [...rules.weapons, ...(rules.discretionaryWeapons ?? [])];
  const usable = carried.filter(({ listed }) => !listed || basis === "assumed" || allowed.includes(listed));
  const picked = picks.filter((key) => isOneOf(allowed, key) || !isKeyOf(ADND_WEAPONS, key));
  const listed = [
    ...allowed.filter((key) => picked.includes(key) && !rules.weapons.includes(key)),
    ...USUAL_CHOICES.filter((key) => isOneOf(rules.weapons, key)),
    ...rules.weapons,
  ];
  const known = [
    ...usable.map(({ stats }) => stats),
    ...listed.map((key) => ({ skill: key, ...weaponUse(rowOf(key)) })),
  ];

  const chosen = [...new Set([...picked, ...known.map(({ skill }) => skill)])]
    .filter((skill) => skill !== "unarmed")
    .slice(0, weaponLimit(profession, setting));
  grant(
    known.filter(({ skill }) => chosen.includes(skill)),
    carried,
    attack,
    ledger,
  );
}

export function warnOfUntrainedWeapons(carried: readonly PlacedWeapon[], ledger: Ledger): void {
  const names = carried
    .filter(({ stats }) => !skillKeys(stats).some((key) => ledger.has(key)))
    .map(({ classic }) => classic.name);
  if (names.length > 0) ledger.warn(message("Warning.untrainedWeapons", { names }));
}
