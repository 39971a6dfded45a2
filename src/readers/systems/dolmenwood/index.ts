import { ABILITY_NAMES, type Ability } from "../../../rules/creatures/abilities.ts";
import type { Fields } from "../../fields.ts";
import { takeChance } from "../common/chances.ts";
import { setClass } from "../common/classes.ts";
import { takeCoins, takePurse } from "../common/coins.ts";
import {
  ASCENDING_BASE,
  readHitPoints,
  setAbilities,
  setArmorClass,
  setHitDice,
  setMove,
  setSaves,
  setThac0,
  warnOfUnwornArmor,
  withModes,
} from "../common/figures.ts";
import { actorNotes, nonZero, type Remark } from "../common/notes.ts";
import { systemReader, type Sheet } from "../common/system-reader.ts";
import { adjustment, traitArmor } from "./adjustments.ts";
import { readAttacks, readItems } from "./items.ts";

const SAVE_KEYS = ["doom", "ray", "hold", "blast", "spell"];
/** What a new actor has for hit points and for every save. */
const TEMPLATE_FIGURE = 10;
const GOLD_PER_PELLUCIDIUM = 10;

/** Actors of Foundry's Dolmenwood system. */
export const dolmenwoodReader = systemReader({
  id: "dolmenwood",
  title: "Dolmenwood",
  edition: "bx",
  isClone: true,
  types: { character: "Adventurer", monster: "Creature" },
  itemTypes:
    "Weapon Armor Item Treasure Foraged Consumable Container Spell HolySpell Glamour Rune Trait Effect Class Kindred",
  read(sheet) {
    const { system, actor } = sheet;
    const saves = SAVE_KEYS.map((key) => system.positive(`saves.${key}`));
    if (saves.some((save) => save !== TEMPLATE_FIGURE)) setSaves(actor, saves, "saves");
    const modes = ["swim", "fly", "climb", "burrow"].map((mode) => {
      const rate = system.positive(`movement.${mode}`);
      return rate ? `${mode} ${rate}` : undefined;
    });
    setMove(actor, withModes(system.positive("speed"), modes), "speed");
    actor.alignment = system.text("alignment");
    const remarks = sheet.isMonster ? readCreature(sheet) : readAdventurer(sheet);
    actor.notes = actorNotes(actor, [system.text("description"), system.text("background.notes")], remarks);
  },
});

function readCreature(sheet: Sheet): Remark[] {
  const { system, actor } = sheet;
  const dice = setHitDice(actor, system.text("hpDice") ?? system.text("level"), "hpDice");
  readHitPoints(sheet, "hp", TEMPLATE_FIGURE);
  const ascending = system.positive("ac");
  setArmorClass(actor, ascending && ASCENDING_BASE - ascending, "ac");
  const rolled = system.members("attacks").find((attack) => attack.text("attackType") !== "save");
  const bonus = rolled?.number("attackBonus");
  setThac0(actor, bonus === undefined ? undefined : ASCENDING_BASE - bonus, "attacks", ASCENDING_BASE);
  actor.morale = system.positive("morale");
  actor.xp = system.positive("xpAward");
  actor.items = [...readAttacks(sheet, bonus ?? 0), ...readItems(sheet)];
  return [
    dice,
    ["Type", system.text("monsterType")],
    ["Encounters", system.text("encounters")],
    ["Behaviour", system.text("behaviour")],
    ["Speech", system.text("speech")],
    ["Possessions", system.text("possessions")],
    ["Hoard", system.text("treasureType")],
  ];
}

/** Leaves `ac` absent: the stored one is stale, and armour and DEX count as in B/X. */
function readAdventurer(sheet: Sheet): Remark[] {
  const { system, items, actor } = sheet;
  // The two fields stay at "fighter" and "human" once items have taken their place.
  const named = (type: string): string | undefined => {
    const item = items.find((each) => each.type === type);
    const key = type.toLowerCase();
    return item?.system.text(`${key}Id`) ?? item?.name ?? system.text(key);
  };
  const remarks = setClass(actor, named("Class"), system.positive("level"), named("Kindred"));
  const scoreOf = (ability: Ability): number | undefined => {
    const path = `abilities.${ABILITY_NAMES[ability]}.score`;
    const score = system.positive(path);
    return score && score + adjustment(sheet, path);
  };
  setAbilities(actor, scoreOf, "abilities");
  readHitPoints(sheet, "hp");
  actor.hp &&= actor.hp.map((most) => Math.max(1, most + adjustment(sheet, "hp.max")));
  setThac0(actor, ASCENDING_BASE - (system.number("attack") ?? 0), "attack");
  actor.acBonus = nonZero(adjustment(sheet, "ac") + traitArmor(sheet));
  actor.xp = system.positive("xp.value");
  takePurse(actor, (_, metal) => system.positive(`coins.${metal}`));
  const pellucidium = system.positive("coins.pellucidium");
  takeCoins(actor, "gp", pellucidium && pellucidium * GOLD_PER_PELLUCIDIUM);
  actor.items = readItems(sheet);
  warnOfUnwornArmor(actor);
  return [
    ...remarks,
    ...readSkills(sheet),
    ["Pellucidium pieces, counted as gold", pellucidium],
    ["Background", system.text("background.profession")],
    ["Affiliation", system.text("affiliation")],
    ["Languages", words(system, "languages")],
    ["Combat talents", words(system, "combatTalents")],
    ["Magic resistance", system.number("magicResistance")],
  ];
}

function words(system: Fields, path: string): string {
  return system
    .list(path)
    .filter((word) => typeof word === "string" && word)
    .join(", ");
}

/** A skill succeeds on its target or more on a d6. The 6 that everybody has gives no skill (R15). */
function readSkills({ system, actor }: Sheet): Remark[] {
  const basic = ["listen", "search", "survival"].map((id) => [id, system.positive(`skills.${id}`) ?? 6] as const);
  const extra = system
    .members("extraSkills")
    .map((skill) => [skill.text("id") ?? "", skill.positive("target")] as const);
  return [...basic.filter(([, target]) => target < 6), ...extra].flatMap(([id, target]): Remark[] => {
    const name = id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
    const isTaken = takeChance(actor, { name, formula: "1d6", target, isAbove: true });
    return isTaken ? [] : [[`Skill, ${name}`, target && `${7 - target} in 6`]];
  });
}
