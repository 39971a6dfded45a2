import type { Sheet } from "../common/system-reader.ts";

/** Returns what effects add to a figure, or else the adjustment that players typed in older versions. */
export function adjustment({ system, items }: Sheet, target: string): number {
  const effects = items.flatMap(({ type, system: item }) => {
    if (type === "Effect") return item;
    return item
      .members("statEffects")
      .filter((effect) => item.flag("equipped") || effect.text("condition") === "whenInPossession");
  });
  const own = effects.filter((effect) => effect.flag("enabled") && effect.text("target") === target);
  if (own.length === 0) return system.number(`adjustments.${target}`) ?? 0;
  return own.reduce((sum, effect) => sum + (effect.number("value") ?? 0), 0);
}

/** What class and kindred add to AC, such as a breggle's fur. */
export function traitArmor({ system, items }: Sheet): number {
  const level = system.positive("level") ?? 1;
  const isHeavy = items.some(({ type, system: item }) => {
    return type === "Armor" && item.flag("equipped") && /^(?:medium|heavy)$/.test(item.text("bulk") ?? "");
  });
  const traits = items.flatMap((item) =>
    ["active", "passive"].flatMap((kind) => item.system.members(`traits.${kind}`)),
  );
  return traits
    .filter((trait) => trait.text("adjustmentTarget") === "ac" && trait.text("adjustmentType") === "static")
    .filter((trait) => level >= (trait.number("minLevel") ?? 0) && !(isHeavy && trait.flag("requiresNoHeavyArmor")))
    .reduce((sum, trait) => {
      // The friar's Armour of Faith rises with level, so its item stores no figure.
      const byLevel = trait.text("id") === "armorOfFaith" ? Math.min(5, 2 + Math.floor((level - 1) / 4)) : 0;
      return sum + (trait.number("adjustmentValue") ?? byLevel);
    }, 0);
}
