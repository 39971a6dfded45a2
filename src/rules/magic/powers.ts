import { message, type Message } from "../../shared/message.ts";
import { armorCheck, gated } from "../checks/armor-checks.ts";
import { NOTHING, type ContestPlan, type Plan, type Stance } from "../checks/contest.ts";
import { DEFAULT_DIFFICULTY } from "../checks/opposed.ts";
import { difficulty, helplessNotes, named, NOBODY, publicName, refused, stance, using } from "../checks/stance.ts";
import type { Table } from "../checks/table.ts";
import { caughtIn } from "../combat/geometry.ts";
import type { Damage } from "../combat/weapons.ts";
import { isAdvanced } from "../creatures/adnd.ts";
import { competency, subjectName } from "../creatures/competency.ts";
import type { Creature } from "../creatures/creature.ts";
import { NO_EFFECT } from "../creatures/effects.ts";
import { skillOf } from "../creatures/skills.ts";
import { immunityTo } from "../creatures/traits.ts";
import { readDice } from "../dice/printed-dice.ts";
import { durationOf } from "../world/duration.ts";
import { doesSomething, type Power } from "./power.ts";

/** R24. A spell skill of 7 + L casts as level L. */
export const CASTER_OFFSET = 7;
const WEAK_CASTING = 8;
const MOST_LEVELS = 20;
/** R8. AD&D 2e caps d6-per-level spells, such as fireball and lightning bolt, and the number of magic missiles. */
const SECOND_EDITION = { mostSixes: 10, mostMissiles: 5 };

/** A power, and who or what uses it. A trap has no user. */
export interface Source {
  user?: Creature;
  name: string;
  item: string;
  power: Power;
  /** The skill that casts it, for a spell. */
  spellSkill?: string;
  /** Magic resistance counts against it. */
  isMagic?: boolean;
  modifier?: number;
}

/** R24, R25. */
export function casterLevel(skill: number): number {
  return Math.max(1, skill - CASTER_OFFSET);
}

function levelOf({ user, power, spellSkill }: Source): number {
  if (power.level !== null || !user) return power.level ?? 1;
  return spellSkill ? casterLevel(skillOf(user, spellSkill).level) : Math.max(1, Math.floor(user.hitDice));
}

function timesRolled(source: Source): number {
  const { user, power, spellSkill } = source;
  if (power.scaling !== "perLevel") return 1;
  const isStopped = user?.edition === "adnd2e" && spellSkill !== undefined && /d6\b/i.test(power.damage);
  return Math.min(isStopped ? SECOND_EDITION.mostSixes : MOST_LEVELS, levelOf(source));
}

function missileCount(source: Source): number {
  const [level, edition] = [levelOf(source), source.user?.edition];
  if (!isAdvanced(edition)) return 1 + 2 * Math.floor((level - 1) / 5);
  return Math.min(edition === "adnd2e" ? SECOND_EDITION.mostMissiles : Infinity, Math.ceil(level / 2));
}

function damageOf(source: Source): Damage | undefined {
  const { user, power } = source;
  if (power.scaling === "currentHp" && user) return { formula: String(Math.max(1, user.hp.value)), terms: [] };
  const times = timesRolled(source);
  // Each die and each addend is multiplied, so that five levels of 1d6 are 5d6 and not one die times five.
  const scaled = readDice(power.damage)?.replace(/(?<![d*\d])\d+/g, (count) => String(Number(count) * times));
  const formula = readDice(scaled ?? "");
  return formula ? { formula, terms: [], heals: power.heals } : undefined;
}

/** R26. The caster's competency, or 10 where none is evident. */
function threatOf({ user, name, power, spellSkill, modifier }: Source): Stance {
  const figure = [{ label: message("Term.competency"), value: power.competency ?? DEFAULT_DIFFICULTY }];
  const terms = user && spellSkill && power.competency === null ? competency(user, spellSkill) : figure;
  return stance(user ?? NOBODY, named(name), terms, modifier);
}

/** R26. */
function saveOf({ save, saveAbility, nature }: Power, target: Creature): Stance | undefined {
  if (!save) return undefined;
  const isBeguiling = (nature === "charm" || nature === "sleep") && (save === "saveSpells" || save === "saveWands");
  const ability = saveAbility ?? (isBeguiling ? "wis" : undefined);
  return stance(target, subjectName(target, save), competency(target, save, ability));
}

function isHarmful({ save, damage, heals, scaling, condition }: Power): boolean {
  const afflicts = condition !== null && condition !== "invisible" && condition !== "enchanted";
  return save !== null || afflicts || (!heals && (damage !== "" || scaling === "currentHp"));
}

/** One target's row. */
export function powerPlan(source: Source, target: Creature, table: Table): Plan {
  const { name, item, power } = source;
  const { condition, modifiers, mostHitDice } = power;
  const save = saveOf(power, target);
  const effect = { ...NO_EFFECT, name: named(name), conditions: [condition ?? "enchanted"], modifiers };
  const isPastHealing = power.heals && target.conditions.includes("dead");
  const isTooStrong = mostHitDice !== null && Math.floor(target.hitDice) > mostHitDice;
  return {
    test: save ? "save" : "none",
    item,
    target: target.uuid,
    attempt: threatOf(source),
    opposing: save ?? stance(target, named(name)),
    damage: damageOf(source),
    duration: durationOf(power.duration, levelOf(source)),
    success: { ...NOTHING, share: 1, add: condition || modifiers.length > 0 ? [{ uuid: target.uuid, effect }] : [] },
    failure: { ...NOTHING, share: power.onSave === "half" ? 0.5 : 0 },
    block:
      immunityTo(target.traits, power.nature) ??
      (isTooStrong ? message("Block.tooStrong") : isPastHealing ? message("Block.dead") : null),
    resistance: source.isMagic && isHarmful(power) ? target.traits.magicResistance : 0,
    hitDice: power.hitDice ? Math.max(1, Math.floor(target.hitDice)) : undefined,
    waits: save && table.ownSavers.includes(target.uuid) ? "opposing" : undefined,
  };
}

function reached(source: Source, targets: readonly Creature[], everyone: readonly Creature[]): readonly Creature[] {
  const { user, power } = source;
  const [aim] = targets;
  if (!aim) return user && doesSomething(power) && !isHarmful(power) ? [user] : [];
  if (power.scaling === "missiles") {
    return Array.from({ length: missileCount(source) }).flatMap((_, index) => targets[index % targets.length] ?? []);
  }
  const living = everyone.filter(({ conditions }) => !conditions.includes("dead"));
  const caught = targets.length === 1 ? caughtIn(power, user, aim, living) : targets;
  return power.hitDice ? caught.toSorted((a, b) => a.hitDice - b.hitDice) : caught;
}

/** R25. */
function weakCasting({ user, spellSkill }: Source): Plan | undefined {
  if (!user || !spellSkill || skillOf(user, spellSkill).level > CASTER_OFFSET) return undefined;
  const failure = { ...NOTHING, words: message("Outcome.fizzled") };
  return { id: "casting", test: "gate", attempt: using(user, spellSkill), opposing: difficulty(WEAK_CASTING), failure };
}

/** Plans a power with no targets. The card still says that it was used, and rolls damage for the GM to share out. */
function unaimed(source: Source): Plan {
  const opposing = stance(NOBODY, message("Card.noTarget"));
  const success = { ...NOTHING, share: 1, words: message(source.spellSkill ? "Outcome.cast" : "Outcome.used") };
  return { test: "none", item: source.item, attempt: threatOf(source), opposing, damage: damageOf(source), success };
}

/** R25, R26. An area power with one target also affects the creatures in `everyone` that are inside the area. */
export function planPower(
  source: Source,
  targets: readonly Creature[],
  everyone: readonly Creature[],
  table: Table,
): ContestPlan {
  const { user, name, power, spellSkill } = source;
  if (user && spellSkill && skillOf(user, spellSkill).level < 1) {
    return refused(message("Refusal.cannotCast", { name: user.name, skill: subjectName(user, spellSkill) }));
  }
  const creatures = reached(source, targets, everyone);
  if (targets.length > 0 && creatures.length === 0) return refused(message("Refusal.outOfReach", { name }));
  // Healing only the dead is refused, so that no slot or dose is wasted. The refusal reveals nothing secret.
  if (power.heals && creatures.length > 0 && creatures.every(({ conditions }) => conditions.includes("dead")))
    return refused(message("Refusal.pastHealing", { name: creatures.map(publicName) }));
  const plans = creatures.length > 0 ? creatures.map((target) => powerPlan(source, target, table)) : [unaimed(source)];
  const notes: Message[] = [
    ...helplessNotes(user),
    ...(power.duration ? [message("Note.duration", { duration: power.duration })] : []),
    ...(power.damage && !damageOf(source) ? [message("Item.badDamage", { text: power.damage })] : []),
    ...(creatures.length > 0 && !doesSomething(power) ? [message("Note.byHand")] : []),
  ];
  const armor = user && armorCheck(user, spellSkill ? "casting" : "ordinary", table);
  return {
    kind: spellSkill ? "spell" : "power",
    title: named(name),
    notes,
    plans: gated(armor, gated(weakCasting(source), plans)),
    sharesDamage: power.scaling !== "missiles",
    pool: readDice(power.hitDice),
  };
}
