import { powerSource } from "../gm/odds/fighters.ts";
import { isUnidentified, type ActorRecord, type ItemRecord } from "../model/records.ts";
import { plainText } from "../readers/html.ts";
import { total } from "../rules/checks/sum.ts";
import type { Table } from "../rules/checks/table.ts";
import { competency, subjectName } from "../rules/creatures/competency.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { conditionName, MODIFIER_TARGETS } from "../rules/creatures/effects.ts";
import { doesSomething } from "../rules/magic/power.ts";
import { planPower, powerPlan } from "../rules/magic/powers.ts";
import { isOneOf } from "../shared/lists.ts";
import { message, signed, type Phrase, type Translate } from "../shared/message.ts";
import type { AttackRow } from "../views/sheets/weapons.ts";

// Text helpers shared by the printed sheet and the roster.

const NO_TABLE: Table = { armorChecks: "off", armoredCasters: true, turn: "", round: 0, ownSavers: [] };
const MOST_TICKS = 30;

/** Removes temporary effects and the map position, which would soon be out of date on paper. */
export function atRest(actor: ActorRecord): ActorRecord {
  return { ...actor, effects: [], place: undefined };
}

/** Returns tick boxes in groups of five, or "" if there would be too many. */
export function ticks(count: number): string {
  return count > MOST_TICKS ? "" : "□".repeat(Math.max(0, count)).replace(/□{5}(?=□)/g, "$& ");
}

export function competencyText(creature: Creature, key: string): string {
  return signed(total(competency(creature, key)));
}

export function descriptionOf(item: ItemRecord): string {
  return isUnidentified(item) ? "" : plainText(item.system.description).replace(/\s+/g, " ");
}

/** Finds the trait that restates a feature, as "Backstab ×2" does "Backstab", so that only one line is printed. */
export function traitOf({ type, name }: ItemRecord, traits: readonly string[]): string | undefined {
  return type === "feature"
    ? traits.find((line) => `${line} `.toLowerCase().startsWith(`${name.toLowerCase()} `))
    : undefined;
}

/** Summarises what a spell, venom or device does. Returns an empty list if it does nothing or is unidentified. */
export function powerWords(actor: ActorRecord, user: Creature, item: ItemRecord): Phrase[] {
  const source = powerSource(actor, user, item);
  if (!source || !doesSomething(source.power) || isUnidentified(item)) return [];
  const { heals, scaling, condition, modifiers, save, onSave, shape, size, hitDice, mostHitDice, duration } =
    source.power;
  const { damage, attempt } = powerPlan(source, user, NO_TABLE);
  const missiles =
    scaling === "missiles" ? planPower(source, [user], [], NO_TABLE).plans.filter(({ target }) => target) : [];
  const words = [
    scaling === "currentHp"
      ? message("Paper.power.ownHp")
      : damage && message(heals ? "Paper.power.heals" : "Paper.power.damage", { damage: damage.formula }),
    missiles.length > 0 && message("Paper.power.missiles", { count: missiles.length }),
    condition && conditionName(condition),
    ...modifiers.map(({ target, value }) =>
      message("Term.pair", {
        label: isOneOf(MODIFIER_TARGETS, target) ? message(`Modifier.${target}`) : subjectName(user, target),
        value: target === "armor" ? value : signed(value),
      }),
    ),
    item.type !== "spell" && duration,
    shape && message("Paper.power.area", { shape: message(`Shape.${shape}`), size }),
    hitDice && message("Paper.power.hitDice", { dice: hitDice }),
    mostHitDice !== null && message("Paper.power.mostHitDice", { count: mostHitDice }),
    save &&
      message("Paper.power.save", { save: message(`Paper.save.${save}`), competency: signed(total(attempt.terms)) }),
    save && onSave === "half" && message("Paper.power.half"),
  ];
  return words.flatMap((word) => word || []);
}

/** Range, effect and venom, and a rate such as three attacks in two turns, which the row's name can't show. */
export function attackNotes(actor: ActorRecord, creature: Creature, row: AttackRow, t: Translate): string {
  const item = actor.items.find(({ _id }) => _id === row.id);
  const rate = (item?.type === "weapon" ? item.system.attacks : 0) + creature.traits.extraAttacks;
  const uneven =
    Number.isInteger(rate) || row.move === "grapple"
      ? []
      : [message("Paper.extraEvery", { turns: Math.round(1 / (rate % 1)) })];
  return t([row.notes || [], uneven, item ? powerWords(actor, creature, item) : []].flat());
}

/** Splits a routine's rows into alternatives for one turn. For example, a spear is either thrust or thrown. */
export function choicesIn(rows: readonly AttackRow[]): AttackRow[][] {
  const together = rows.filter(({ id }, index) => id !== rows[index - 1]?.id);
  return [together, ...rows.filter((row) => !together.includes(row)).map((row) => [row])];
}
