import { stableId } from "../../model/packs.ts";
import { blocksHtml } from "../../paper/html.ts";
import { message, type Translate } from "../../shared/message.ts";
import { NONE } from "../../views/sheets/vitals.ts";
import { balanceOf, hackAbilityName, raceName, type Character } from "../character.ts";
import { questionsIn, type Worked } from "../index.ts";
import type { InterviewItem } from "../interview.ts";
import { SEVEN } from "../score.ts";
import { formattedScores, honorOf, marked, rankOf, worksheetPage } from "../worksheet.ts";
import { stateOf, WORKSHEET, type Session } from "./session.ts";

function entryView(entry: InterviewItem, t: Translate): object {
  const marks = [...new Set(entry.marks)].map((mark) => ({
    name: t(message(`Hack.mark.${mark}.name`)),
    hint: t(message(`Hack.mark.${mark}.hint`)),
  }));
  if (!("id" in entry)) return { tone: entry.tone, text: t(entry.text), marks };
  const { id, kind, label, book, usual, formula, answer, fault, isOpen, options = [] } = entry;
  const chosen = (answer || usual)?.toLowerCase();
  return {
    ...{ id, kind, usual, formula, answer, isOpen, marks },
    key: stableId(id),
    label: t(label),
    book: book && t(book),
    fault: fault && t(fault),
    isUnchosen: !options.some(({ value }) => value.toLowerCase() === chosen),
    options: options.map(({ value, label: name }) => ({
      value,
      label: t(name),
      selected: value.toLowerCase() === chosen,
    })),
  };
}

function summaryOf({ subject }: Session, made: Character, t: Translate): object {
  const final = formattedScores(made.scores);
  const scores = { ...formattedScores(made.firstScores), ...final };
  const figure = (name: Parameters<Translate>[0], value: Parameters<Translate>[0] | undefined): object => ({
    name: t(name),
    value: t(value ?? NONE),
  });
  return {
    name: subject.name,
    rank: t([...(made.race ? [raceName(made.race)] : []), rankOf(made)]),
    areScoresEarly: Object.keys(scores).length > Object.keys(final).length,
    figures: [
      ...SEVEN.map((key) => figure(marked(hackAbilityName(key), made.marks[key]), scores[key])),
      figure(marked(message("Sheet.hp"), made.marks.hp), made.hp),
      figure(message("Hack.honor"), made.honor && honorOf(made)),
      figure(message("Coin.gp"), balanceOf(made.money)),
    ],
    ledger: made.points.map(({ label, amount }) => figure(label, amount)),
    balance: balanceOf(made.points) ?? NONE,
  };
}

export function wizardView(session: Session, worked: Worked, t: Translate): object {
  const { steps, made } = worked;
  const step = steps.find(({ number }) => number === session.page);
  const outdated = steps
    .filter((each) => each !== step && stateOf(each, session) === "outdated")
    .map(({ number }) => number);
  return {
    page: session.page,
    title: t(step ? message("Hack.numbered", { number: step.number, title: step.title }) : message("Hack.worksheet")),
    steps: steps.map((each) => {
      const state = stateOf(each, session);
      return {
        number: each.number,
        name: t(each.title),
        state,
        stateName: t(message(`Hack.state.${state}`)),
        isShown: each === step,
      };
    }),
    worksheetPage: WORKSHEET,
    previous: session.page - 1,
    entries: step?.entries.map((entry) => entryView(entry, t)),
    hasOpenRolls: step && questionsIn([step]).some(({ formula, answer }) => formula && !answer),
    outdated: outdated.length > 0 && t(message("Hack.outdated", { steps: outdated })),
    worksheet: !step && blocksHtml(worksheetPage(session, worked, t).blocks),
    summary: summaryOf(session, made, t),
  };
}
