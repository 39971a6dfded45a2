import { classInEdition } from "../../classic/classes.ts";
import { demihumanIn, splitDemihumans } from "../../classic/demihumans.ts";
import { className } from "../../convert/class-name.ts";
import { editionName, similarClass } from "../../convert/professions.ts";
import { isAdvanced } from "../../rules/creatures/adnd.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message } from "../../shared/message.ts";
import { callingName, callingOf, hackClassName, raceName, type Work } from "../character.ts";
import { hackRaceNamed, nearestRace } from "../race.ts";
import type { Subject } from "../subject.ts";
import { CLASSES, RACES, RECALLED_CLASSES, type HackClass, type HackRace } from "../tables/peoples.ts";
import { marksIn, type TableRow } from "../tables/table.ts";

/** Converts a race-as-class character to the nearest AD&D race and classes. */
function asAdvanced({ race, classes }: Subject): Pick<Subject, "race" | "classes"> {
  return { race: race || (demihumanIn(classes) ?? ""), classes: splitDemihumans(classes, (name) => name) };
}

function closestClass(name: string): HackClass | undefined {
  if (isOneOf(CLASSES, name)) return name;
  const similar = similarClass(name);
  const advanced = similar && classInEdition("adnd1e", similar);
  return isOneOf(CLASSES, advanced) ? advanced : undefined;
}

export function permission({ tables, made }: Work): TableRow | undefined {
  return made.race && tables.forRace("permitted", made.race, callingOf(made));
}

function checkPermitted(work: Work, race: HackRace): void {
  const { ask, tables, made } = work;
  const data = { race: raceName(race), classes: callingName(made) };
  const row = permission(work);
  if (row) {
    ask.say("result", message("Hack.permitted", data), marksIn(row));
    return;
  }
  if (tables.rows("permitted").length > 0) ask.say("note", message("Hack.notInTable", data));
  const asked = {
    id: `permitted/${race}/${callingOf(made)}`,
    label: message("Hack.ask.permitted", data),
    book: message("Hack.book.permitted"),
  };
  const answer = ask.choice(asked, ["yes", "no"], (value) => message(`Hack.option.${value}`));
  if (answer === "no") ask.say("warning", message("Hack.notPermitted", data));
}

/** Step 1. */
export function raceAndClass(work: Work): void {
  const { subject, ask, made } = work;
  const { race, classes } = asAdvanced(subject);
  const known = race ? (hackRaceNamed(race) ?? nearestRace(race)) : "human";
  if (!isAdvanced(subject.edition)) {
    ask.say(
      "warning",
      message("Hack.basic", {
        edition: editionName(subject.edition),
        race: race || raceName("human"),
        classes: classes.map(className),
      }),
    );
  } else if (subject.edition === "adnd2e") ask.say("warning", message("Hack.secondEdition"));
  if (subject.isDualClassed) ask.say("warning", message("Hack.dualClassed"));

  const usual = known === "half-dragon" ? undefined : known;
  made.race = ask.choice({ id: "race", label: message("Sheet.race"), usual }, RACES, raceName);
  if (!race && isAdvanced(subject.edition) && !ask.isAnswered("race")) ask.say("warning", message("Hack.noRace"));
  if (known === "half-dragon") {
    const refusal = message("Hack.cannotConvert", { race });
    ask.say("warning", refusal);
    if (!made.race) made.refusal = refusal;
  } else if (race && !hackRaceNamed(race)) ask.say("warning", message("Hack.unusualRace", { race }));

  const chosen = classes.map((was) => {
    const asked = {
      id: `class/${was.name}`,
      label: message("Hack.ask.class", { was: className(was) }),
      usual: closestClass(was.name),
    };
    const name = ask.choice(asked, CLASSES, hackClassName);
    if (isOneOf(RECALLED_CLASSES, name))
      ask.say("note", message("Hack.classListed", { name: hackClassName(name) }), ["recalled"]);
    return name && { name, was };
  });
  if (!chosen.every((held) => held !== undefined)) return;
  if (new Set(chosen.map(({ name }) => name)).size < chosen.length)
    ask.say("warning", message("Remark.sameClassTwice"));
  made.classes = chosen;
  if (made.race) checkPermitted(work, made.race);
}
