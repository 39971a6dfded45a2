import { className } from "../convert/class-name.ts";
import { editionName } from "../convert/professions.ts";
import type { Block, Page } from "../paper/page.ts";
import { formatStrength } from "../rules/creatures/adnd.ts";
import { capitalized, message, signed, type Message, type Phrase, type Translate } from "../shared/message.ts";
import { balanceOf, hackAbilityName, hackClassName, raceName, type Character, type Ledger } from "./character.ts";
import { questionsIn, type Progress, type Step, type Worked } from "./index.ts";
import type { InterviewItem } from "./interview.ts";
import { formatScore, SEVEN, type Scores } from "./score.ts";
import { MARKS, type Mark } from "./tables/table.ts";

const [UNKNOWN, NONE] = ["?", "–"];

export function marked(text: Phrase, marks: readonly Mark[] = []): Phrase {
  const names = [...new Set(marks)].map((mark) => message(`Hack.mark.${mark}.name`));
  return names.length > 0 ? message("Hack.marked", { text, marks: names }) : text;
}

export function formattedScores(scores: Scores): Record<string, string> {
  return Object.fromEntries(
    SEVEN.flatMap((key) => (scores[key] === undefined ? [] : [[key, formatScore(scores[key])]])),
  );
}

export function rankOf({ classes }: Character): Phrase {
  return classes.map(({ name, level }) =>
    message("Class.withLevel", { name: hackClassName(name), level: level ?? UNKNOWN }),
  );
}

export function honorOf({ honor }: Character): Phrase {
  if (!honor) return UNKNOWN;
  const category = honor.category ? message(`Hack.category.${honor.category}`) : UNKNOWN;
  return message("Hack.sheet.honor", { points: honor.points, category, die: honor.die ?? UNKNOWN });
}

function beforeAndAfter({ subject }: Progress, made: Character): Phrase[][] {
  const [first, final] = [formattedScores(made.firstScores), formattedScores(made.scores)];
  const abilities = SEVEN.map((key) => {
    const old = made.oldScores[key] ?? subject.abilities[key];
    const was =
      old === undefined
        ? NONE
        : formatStrength(old, key === "str" ? (made.exceptionalStrength ?? subject.exceptionalStrength) : null);
    const now = final[key] ?? (first[key] ? message("Hack.sheet.beforeLevels", { score: first[key] }) : UNKNOWN);
    return [hackAbilityName(key), was, marked(now, made.marks[key])];
  });
  return [
    [message("Sheet.race"), capitalized(subject.race) || NONE, made.race ? raceName(made.race) : UNKNOWN],
    [message("Sheet.class"), subject.classes.map(className), made.classes.length > 0 ? rankOf(made) : UNKNOWN],
    [message("Hack.sheet.experience"), subject.xp ?? NONE, made.classes.map(({ xp }) => xp ?? UNKNOWN)],
    ...abilities,
    [message("Sheet.hp"), subject.hp ?? NONE, marked(made.hp ?? UNKNOWN, made.marks.hp)],
    [message("Hack.honor"), NONE, honorOf(made)],
    [message("Hack.sheet.age"), NONE, made.age ?? UNKNOWN],
    ...made.magicItems.map(({ was, becomes, points }) => [
      message("Hack.sheet.item"),
      was,
      becomes
        ? message("Hack.sheet.valued", { name: becomes, points: points ?? UNKNOWN })
        : message("Hack.sheet.dropped"),
    ]),
    ...made.spells.map(({ was, becomes, level, marks }) => {
      const named = becomes
        ? message("Hack.ask.spell", { name: becomes, level: level ?? UNKNOWN })
        : message("Hack.sheet.dropped");
      return [message("Hack.sheet.spell"), was, becomes === undefined ? UNKNOWN : marked(named, marks)];
    }),
  ];
}

export interface Task {
  step: number;
  text: Message;
  /** The id of the question, if an answer would settle the task. */
  id?: string;
}

/** What is left to do from the books: each open question, and each warning. */
export function tasksIn(steps: readonly Step[]): Task[] {
  return steps.flatMap(({ number: step, entries }) =>
    entries.flatMap((entry): Task[] => {
      if (!("id" in entry))
        return entry.tone === "task" || entry.tone === "warning" ? [{ step, text: entry.text }] : [];
      const { id, label, book, fault, answer, isOpen } = entry;
      if (fault) return [{ step, id, text: message("Hack.sheet.faulty", { label, answer, fault }) }];
      return isOpen ? [{ step, id, text: book ? message("Hack.sheet.lookUp", { label, book }) : label }] : [];
    }),
  );
}

/** Returns an entry's lines for the worksheet's working. Rolls, tasks, open questions and general notes give none. */
function working(entry: InterviewItem): Phrase[] {
  if (!("id" in entry))
    return entry.tone === "result" || (entry.tone === "note" && entry.marks?.length)
      ? [marked(entry.text, entry.marks)]
      : [];
  const text = entry.answer || entry.usual;
  if (entry.isOpen || entry.formula || !text) return [];
  const value =
    (entry.kind === "choice" ? entry.options?.find((option) => option.value === text)?.label : undefined) ??
    text.split("\n");
  return [marked(message("Hack.sheet.answer", { label: entry.label, value }), entry.marks)];
}

function rollsOf(
  { log, answers }: Progress,
  steps: readonly Step[],
): (Progress["log"][number] & { isUsed: boolean; marks?: readonly Mark[] })[] {
  const asked = new Map(
    questionsIn(steps)
      .filter(({ formula, isOpen }) => formula && !isOpen)
      .map((question) => [question.id, question]),
  );
  // An answer that came from a file has no entry in the log.
  const given = [...asked.values()]
    .filter(({ id }) => !log.some((roll) => roll.id === id))
    .map(({ id, label, formula = "", answer }) => ({ id, label, formula, result: answer, isTyped: true }));
  return [...given, ...log].map((roll, index, all) => ({
    ...roll,
    marks: asked.get(roll.id)?.marks,
    isUsed:
      asked.has(roll.id) && answers[roll.id] === roll.result && all.findLastIndex(({ id }) => id === roll.id) === index,
  }));
}

/** Builds the worksheet. `showsIds` is for the command line, whose answers file names questions by id. */
export function worksheetPage(progress: Progress, { steps, made }: Worked, t: Translate, showsIds = false): Page {
  const table = (columns: Phrase[], rows: Phrase[][]): Block => ({
    columns: columns.map(t),
    rows: rows.map((row) => row.map(t)),
  });
  const section = (title: Message, entries: readonly Phrase[], depth: 1 | 2 = 1): Block[] =>
    entries.length > 0 ? [{ heading: t(title), depth }, { list: entries.map(t) }] : [];
  const ledger = (title: Message, entries: Ledger): Block[] => [
    { heading: t(title) },
    table(
      [message("Hack.sheet.for"), message("Hack.sheet.amount")],
      [
        ...entries.map(({ label, amount }) => [label, amount === undefined ? UNKNOWN : signed(amount)]),
        [message("Hack.sheet.balance"), balanceOf(entries) ?? UNKNOWN],
      ],
    ),
  ];
  const tasks = tasksIn(steps).map(({ step, text, id }) =>
    message(showsIds && id ? "Hack.sheet.taskWithId" : "Hack.sheet.task", { step, text, id: id ?? "" }),
  );
  const rolls = rollsOf(progress, steps).map(({ label, formula, result, isTyped, isUsed, marks }) => [
    marked(label, marks),
    formula,
    result,
    [...(isTyped ? [message("Hack.sheet.typed")] : []), ...(isUsed ? [] : [message("Hack.sheet.unused")])],
  ]);
  const used = MARKS.filter((mark) => steps.some(({ entries }) => entries.some(({ marks }) => marks?.includes(mark))));
  const blocks: Block[] = [
    { heading: t(message("Hack.sheet.beforeAndAfter")) },
    table(["", editionName(progress.subject.edition), message("Hack.game")], beforeAndAfter(progress, made)),
    { heading: t(message("Hack.sheet.toDo")) },
    tasks.length > 0 ? { list: tasks.map(t) } : { text: t(message("Hack.sheet.nothingToDo")) },
    { beside: [ledger(message("Hack.buildingPoints"), made.points), ledger(message("Coin.gp"), made.money)] },
    ...section(message("Hack.step.4"), made.history),
    ...section(message("Hack.step.5"), made.quirks),
    ...section(message("Hack.step.9"), made.skills),
    ...section(message("Hack.step.10"), made.equipment),
    { heading: t(message("Hack.sheet.rolls")) },
    table([message("Hack.sheet.for"), message("Builder.dice"), message("Hack.sheet.result"), ""], rolls),
    { heading: t(message("Hack.sheet.working")) },
    ...steps.flatMap(({ number, title, entries }) =>
      section(message("Hack.numbered", { number, title }), entries.flatMap(working), 2),
    ),
    ...section(
      message("Hack.sheet.marks"),
      used.map((mark) =>
        message("Hack.sheet.answer", {
          label: message(`Hack.mark.${mark}.name`),
          value: message(`Hack.mark.${mark}.hint`),
        }),
      ),
    ),
  ];
  return { title: t(message("Hack.sheet.title", { name: progress.subject.name })), blocks };
}

/** Builds the export, which the command line also reads as an answers file. Its fields are public: never rename one. */
export function worksheetData(progress: Progress, { steps, made }: Worked, t: Translate): Record<string, unknown> {
  const ledger = (entries: Ledger): object => ({
    balance: balanceOf(entries),
    entries: entries.map(({ label, amount }) => ({ label: t(label), amount })),
  });
  const { race, honor, hp, age, marks, history, quirks, skills, equipment, magicItems, spells } = made;
  return {
    name: progress.subject.name,
    before: progress.subject,
    after: {
      ...{ race, honor, hp, age, marks, history, quirks, skills, equipment, magicItems, spells },
      classes: made.classes.map(({ name, xp, level }) => ({ name, xp, level })),
      abilities: formattedScores(made.scores),
      buildingPoints: ledger(made.points),
      gold: ledger(made.money),
    },
    rolls: rollsOf(progress, steps).map((roll) => ({ ...roll, label: t(roll.label) })),
    toDo: tasksIn(steps).map((task) => ({ ...task, text: t(task.text) })),
    answers: progress.answers,
  };
}
