import { className } from "../convert/class-name.ts";
import type { ActorRecord } from "../model/records.ts";
import { creatureOf } from "../play/creature.ts";
import { rollerChance } from "../rules/checks/contest.ts";
import { DEFAULT_DIFFICULTY } from "../rules/checks/opposed.ts";
import { total } from "../rules/checks/sum.ts";
import type { Table } from "../rules/checks/table.ts";
import { isDue, unspentPoints } from "../rules/creatures/advancement.ts";
import { competency } from "../rules/creatures/competency.ts";
import { isOutOfTheFight } from "../rules/creatures/conditions.ts";
import type { Creature } from "../rules/creatures/creature.ts";
import { SAVE_SKILLS } from "../rules/creatures/skill-list.ts";
import { spanText } from "../rules/world/duration.ts";
import {
  planCall,
  presetOf,
  PRESETS,
  ranked,
  subjectFor,
  takingPart,
  taskName,
  type Call,
} from "../rules/world/exploring.ts";
import { isKeyOf, isOneOf, keysOf } from "../shared/lists.ts";
import { message, signed, type Message, type Translate } from "../shared/message.ts";
import { bareAbilityOptions, optionsOf, saveOptions, selecting, skillOptions } from "../views/forms/options.ts";
import { NONE, vitalsView } from "../views/sheets/vitals.ts";

export function percentOf(chance: number): Message {
  return message("Roll.percent", { percent: Math.round(chance * 100) });
}

function memberRow(record: ActorRecord, creature: Creature, pace: number, t: Translate): object {
  const { uuid, name, img, system } = record;
  const { ac, undefended, move, health } = vitalsView(record, creature, t);
  const isCharacter = "advancement" in system;
  return {
    ...{ uuid, name, img, ac, undefended, move, health },
    hp: system.hp,
    rank: isCharacter ? t(system.classes.map(className)) : "",
    conditions: t(creature.effects.flatMap((effect) => (effect.light ? [] : effect.name))),
    noticing: signed(total(competency(creature, "noticing"))),
    points: isCharacter ? unspentPoints(system) : 0,
    isDue: isCharacter && isDue(system.advancement.adventures, pace),
  };
}

/** R39. Lists the timed effects, soonest to end first, and then the lights with no time limit. */
function runningDown(creatures: readonly Creature[]): Message[] {
  return creatures
    .flatMap(({ name, effects }) => effects.map((effect) => ({ name, effect })))
    .filter(({ effect }) => effect.turns !== null || effect.light)
    .sort((a, b) => (a.effect.turns ?? Number.MAX_VALUE) - (b.effect.turns ?? Number.MAX_VALUE))
    .map(({ name, effect: { name: what, turns } }) => {
      const left = turns === null ? [] : [message("Time.left", { span: spanText(turns) })];
      return message("Roll.title", { actor: name, name: [what, ...left] });
    });
}

function taskGroups(creatures: readonly Creature[], task: string, t: Translate): object[] {
  const skills = Object.fromEntries(creatures.flatMap((creature) => Object.entries(creature.skills)));
  const groups = [
    ["Party.exploring", optionsOf(keysOf(PRESETS), (key) => taskName(key, { skills }), t)],
    ["Tab.skills", skillOptions({ skills }, t).filter(({ value }) => !isOneOf(SAVE_SKILLS, value))],
    ["Bundle.saves", saveOptions(t)],
    ["Sheet.abilities", bareAbilityOptions(t)],
  ] as const;
  return groups.map(([id, options]) => ({ name: t(message(id)), options: selecting(options, task) }));
}

export interface PartyState {
  records: readonly ActorRecord[];
  /** The UUIDs of those who are listed, but not in the party. */
  absent: ReadonlySet<string>;
  call: Call;
  /** Who else could take part in a task. */
  others: readonly Creature[];
  table: Table;
  pace: number;
}

/** Returns the party window's view: each member's summary, with their bonus and chance for the chosen task. */
export function partyView(state: PartyState, t: Translate): object {
  const { records, absent, call, others, table, pace } = state;
  const members = records.map((record) => ({ record, creature: creatureOf(record) }));
  const creatures = members.map(({ creature }) => creature);
  const { task } = call;
  const preset = presetOf(task);
  const figureOf = (creature: Creature): number => total(competency(creature, subjectFor(task, creature)));
  const present = creatures.filter(({ uuid, conditions }) => !absent.has(uuid) && !conditions.includes("dead"));
  const rollers = takingPart(present, task);
  const [best] = ranked(rollers, (creature) => subjectFor(task, creature));
  const rows = members.map(({ record, creature }) => {
    const first = planCall([creature], call, table).plans.find(({ test }) => test !== "gate");
    const isPresent = !absent.has(record.uuid);
    const isAble = rollers.includes(creature) || !isOutOfTheFight(creature);
    return {
      ...memberRow(record, creature, pace, t),
      isPresent,
      figure: isAble ? signed(figureOf(creature)) : NONE,
      chance: isAble && first && preset?.other !== "observer" ? t(percentOf(rollerChance(first))) : "",
      isBest: rollers.includes(creature) && best !== undefined && figureOf(creature) === figureOf(best),
    };
  });
  const isOpposed = Boolean(preset?.other && call.other);
  return {
    rows,
    runningDown: runningDown(creatures).map(t),
    groups: taskGroups(creatures, task, t),
    subject: best ? t(taskName(subjectFor(task, best), best)) : "",
    hint: isKeyOf(PRESETS, task) ? t(message(`Explore.${task}.hint`)) : "",
    hasDifficulty: !(isOpposed && preset?.other === "gambler"),
    difficulty: call.difficulty ?? preset?.difficulty ?? DEFAULT_DIFFICULTY,
    second: preset?.second && !isOpposed && t(taskName(preset.second, { skills: {} })),
    secondDifficulty: call.secondDifficulty ?? DEFAULT_DIFFICULTY,
    otherLabel: preset?.other && t(message(`Party.other.${preset.other}`)),
    others: selecting(
      others.map(({ uuid, name }) => ({ value: uuid, label: name })),
      call.other?.uuid,
    ),
  };
}
