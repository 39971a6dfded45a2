import type { ClassLevel } from "../../../classic/actor.ts";
import { readClassName } from "../common/class-name.ts";
import { raceCalled } from "../common/classes.ts";
import { takePurse } from "../common/coins.ts";
import { changed, changesIn, isTransferred, type Change } from "../common/effects.ts";
import {
  readHitPoints,
  setAbilities,
  setHitDice,
  setMove,
  setSaves,
  setThac0,
  warnOfUnwornArmor,
} from "../common/figures.ts";
import { actorNotes, type Remark } from "../common/notes.ts";
import { systemReader, type Sheet } from "../common/system-reader.ts";
import { isEquipped, readArmorClass } from "./armor-class.ts";
import { readEdition } from "./edition.ts";
import { readItems } from "./items.ts";

/** R13. "Paralyzation" is in the death column, so petrification gives the third save. */
const SAVE_KEYS = ["death", "wand", "petrification", "breath", "spell"];
/** What a new actor has for THAC0 and for every save. */
const TEMPLATE_FIGURE = 20;
const ALWAYS_ACTIVE = ["race", "class", "background", "ability", "skill", "proficiency"];

/** Actors of Foundry's Advanced Roleplaying System, which was first called OSRIC. */
export const arsReader = systemReader({
  id: "ars",
  title: "Advanced Roleplaying System",
  edition: "adnd1e",
  types: { character: "character", monster: "npc" },
  itemTypes: "weapon armor item container potion currency spell class race background ability skill proficiency",
  read(sheet) {
    const { system, all, items, actor } = sheet;
    const active = items.filter((item) => ALWAYS_ACTIVE.includes(item.type) || isEquipped(item));
    const changes = [...changesIn(all), ...active.flatMap((item) => changesIn(item.all, isTransferred))];
    const hasClass = !sheet.isMonster || items.some(({ type }) => type === "class");
    const remarks = hasClass ? readCharacter(sheet, changes) : readMonster(sheet);
    readEdition(sheet);
    readHitPoints(sheet, "attributes.hp");
    actor.thac0IsBase = true;
    setThac0(actor, system.number("attributes.thaco.value"), "attributes.thaco.value", TEMPLATE_FIGURE);
    const saves = SAVE_KEYS.map((key) => system.positive(`saves.${key}.value`));
    if (saves.some((save) => save !== TEMPLATE_FIGURE)) setSaves(actor, saves, "saves");
    readMove(sheet, changes);
    readArmorClass(sheet, changes);
    actor.alignment = (system.text("details.alignment") ?? system.text("alignment"))?.replace(/^\w\w?$/, (code) =>
      code.toUpperCase(),
    );
    takePurse(actor, (coin) => system.positive(`currency.${coin}`));
    readItems(sheet);
    if (!sheet.isMonster) warnOfUnwornArmor(actor);
    const prose = ["details.biography.value", "details.biography", "details.notes"].map((path) => system.text(path));
    actor.notes = actorNotes(actor, prose, [...remarks, ["Deity", system.text("details.deity")]]);
  },
});

function readCharacter({ system, items, actor }: Sheet, changes: readonly Change[]): Remark[] {
  const held = items.filter(({ type }) => type === "class");
  const former = held.filter((item) => item.system.has("active") && !item.system.flag("active"));
  const ordered = [...former, ...held.filter((item) => !former.includes(item))];
  const classes = ordered.flatMap(({ name, system: item }): ClassLevel[] => {
    return readClassName(name, Math.max(1, item.members("advancement").length));
  });
  actor.classes = classes.length > 0 ? classes : [{ name: "", level: 1 }];
  if (former.length > 0 && held.length > 1) actor.isDualClassed = true;
  actor.xp = held.reduce((sum, item) => sum + (item.system.positive("xp") ?? 0), 0) || undefined;
  const race = items.find(({ type }) => type === "race")?.name;
  actor.race = raceCalled(race);

  const figure = (path: string): number => changed(system.number(path) ?? 0, path, changes);
  const scoreOf = (ability: string): number | undefined => {
    const path = `abilities.${ability}.value`;
    return system.positive(path) && Math.max(1, figure(path));
  };
  setAbilities(actor, scoreOf, "abilities");
  const percent = Math.min(100, Math.round(figure("abilities.str.percent")));
  if (actor.abilities.str === 18 && percent > 0) actor.exceptionalStrength = percent;
  return [
    ["Race", race?.toLowerCase().replace(" ", "-") === actor.race ? undefined : race],
    ["Comeliness", system.positive("abilities.com.value")],
  ];
}

function readMonster({ system, actor }: Sheet): Remark[] {
  actor.xp = system.positive("xp.value") ?? system.positive("xp");
  // Its morale is on a d20 or a percentage, so it stays a note.
  return [
    setHitDice(actor, system.text("hitdice"), "hitdice"),
    ["No. of Attacks", system.text("numberAttacks")],
    ["Damage", system.text("damage")],
    ["Magic Resistance", system.text("magicresist")],
    ["Morale", system.text("morale")],
    ["No. Appearing", system.text("numberAppearing")],
    ["Treasure Type", system.text("treasureType")],
  ];
}

/** A character's rate is mostly set by an effect. It is 120 in first edition worlds, and 12 in second. */
function readMove({ system, actor, isMonster }: Sheet, changes: readonly Change[]): void {
  const path = "attributes.movement.value";
  const stored = system.number(path) ?? 0;
  // Armour's caps on movement are applied last, after any effect that sets the rate.
  const caps = changes.filter(({ mode }) => mode === "downgrade");
  const rate = changed(
    changed(
      stored,
      path,
      changes.filter((change) => !caps.includes(change)),
    ),
    path,
    caps,
  );
  const typed = isMonster ? (system.text("movement") ?? system.text("attributes.movement.text")) : undefined;
  const text = typed ?? (rate > 0 ? String(Math.round(rate)) : undefined);
  const first = Number(/[1-9]\d*/.exec(text ?? "")?.[0]);
  const isInches =
    !/'|\bf(?:ee)?t/.test(text ?? "") &&
    first < 60 &&
    (first % 10 !== 0 || actor.edition === "adnd2e" || text?.includes('"'));
  setMove(actor, text, typed ? "movement" : path, isInches ? 10 / 3 : 1 / 3);
}
