import type { Roller } from "../rules/dice/dice.ts";
import { message, type Message } from "../shared/message.ts";
import type { Character, Work } from "./character.ts";
import { Interview, type Answers, type InterviewItem, type Question } from "./interview.ts";
import { adjustFinally, adjustForRace, convertAbilities } from "./steps/abilities.ts";
import { classPoints, priorHistory, quirksAndFlaws } from "./steps/background.ts";
import { carryExperience } from "./steps/experience.ts";
import { raceAndClass } from "./steps/identity.ts";
import { firstGrowth, firstTraining, laterLevels } from "./steps/levels.ts";
import { magicItems } from "./steps/magic-items.ts";
import { buyEquipment, buySkills, firstLevel, moneyOnTheWay } from "./steps/outfitting.ts";
import { convertSpells } from "./steps/spells.ts";
import type { Subject } from "./subject.ts";
import type { Tables } from "./tables/index.ts";

// prettier-ignore
const PROCEDURE = [
  [1, raceAndClass], [2, convertAbilities], [3, adjustForRace], [4, priorHistory], [5, quirksAndFlaws], [6, adjustFinally],
  [7, classPoints], [8, firstLevel], [9, buySkills], [10, buyEquipment], [11, carryExperience], [12, firstTraining],
  [13, firstGrowth], [14, moneyOnTheWay], [15, laterLevels], [16, magicItems], [17, convertSpells],
] as const;

export interface Step {
  number: number;
  title: Message;
  entries: InterviewItem[];
}

export interface Worked {
  steps: Step[];
  made: Character;
}

export interface LoggedRoll {
  id: string;
  label: Message;
  formula: string;
  result: string;
  /** True if the user typed the result, as when rolling real dice. */
  isTyped: boolean;
}

/** All that is kept of a conversion. Everything else is worked out from it. */
export interface Progress {
  subject: Subject;
  answers: Answers;
  /** Every roll, those that were rolled again included. */
  log: readonly LoggedRoll[];
}

/** Goes through all seventeen steps, as far as the answers and the tables allow. It rolls nothing. */
export function workThrough({ subject, answers }: Pick<Progress, "subject" | "answers">, tables: Tables): Worked {
  // prettier-ignore
  const made: Character = {
    classes: [], oldScores: {}, scores: {}, racialScores: {}, firstScores: {}, marks: {}, points: [], money: [], history: [],
    quirks: [], skills: [], equipment: [], magicItems: [], spells: [],
  };
  const work: Work = { subject, tables, made, ask: new Interview(answers) };
  const steps = PROCEDURE.map(([number, step]) => {
    const entries = work.ask.nextStep();
    if (made.refusal) work.ask.say("note", message("Hack.waits"));
    else step(work);
    return { number, title: message(`Hack.step.${number}`), entries };
  });
  return { steps, made };
}

export function questionsIn(steps: readonly Step[]): Question[] {
  return steps.flatMap(({ entries }) => entries.filter((entry) => "id" in entry));
}

/** Records an answer. Blank text removes the answer. */
export function answered<Kept extends Progress>(
  progress: Kept,
  question: Question,
  text: string,
  isTyped = true,
): Kept {
  const { id, label, formula } = question;
  const { [id]: _, ...others } = progress.answers;
  const result = text.trim();
  const log = formula && result ? [...progress.log, { id, label, formula, result, isTyped }] : progress.log;
  return { ...progress, answers: result ? { ...others, [id]: result } : others, log };
}

/** Makes each unanswered roll in these steps, and then any further rolls that the results call for. */
export async function rollOpen<Kept extends Progress>(
  progress: Kept,
  tables: Tables,
  diceFor: (question: Question) => Roller,
  isWanted: (step: Step) => boolean = () => true,
): Promise<Kept> {
  const open = questionsIn(workThrough(progress, tables).steps.filter(isWanted)).filter(
    ({ formula, answer }) => formula && !answer,
  );
  let rolled = progress;
  for (const question of open)
    rolled = answered(rolled, question, String(await diceFor(question)(question.formula ?? "")), false);
  return open.length > 0 ? rollOpen(rolled, tables, diceFor, isWanted) : rolled;
}
