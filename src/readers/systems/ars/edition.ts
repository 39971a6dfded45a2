import { message } from "../../../shared/message.ts";
import { quote } from "../../values.ts";
import { systemId } from "../common/document.ts";
import { answerTo, type Sheet } from "../common/system-reader.ts";

const QUESTION = "ars-edition";
const ADVANCED = ["adnd1e", "adnd2e"] as const;
const SIGNS = {
  adnd1e: /osric|(?<![a-z\d])1e(?![a-z\d])|^(?:magic[- ]user|assassin|monk|move quietly|hear noise)$/i,
  adnd2e: /(?<![a-z\d])2e(?![a-z\d])|^(?:mage|priest|specialist|detect noise)$/i,
};

/** Guesses the edition from the items' packs and names, since it is a world setting that exports don't include. */
export function readEdition(sheet: Sheet): void {
  const { items, actor, context, questions } = sheet;
  const packs = [sheet, ...items].flatMap(({ all }) => {
    const source = all.text("_stats.compendiumSource") ?? all.text("flags.core.sourceId") ?? "";
    return /^Compendium\.([^.]+)/.exec(source)?.[1] ?? [];
  });
  const names = items.filter(({ type }) => type === "class" || type === "skill").map(({ name }) => name);
  const clues = [...packs, ...names];
  const [first, second] = ADVANCED.map((edition) => clues.filter((clue) => SIGNS[edition].test(clue)));
  const guess = (second?.length ?? 0) > (first?.length ?? 0) ? "adnd2e" : "adnd1e";
  const [sign, against] = guess === "adnd2e" ? [second?.[0], first?.[0]] : [first?.[0], second?.[0]];
  const chosen = answerTo(context.answers, QUESTION, ADVANCED) ?? ADVANCED.find((each) => each === context.edition);

  actor.edition = chosen ?? guess;
  if (chosen) actor.editionReason = message("Game.Chosen");
  else actor.editionReason = sign ? message("Game.Sign", { sign: quote(sign) }) : message("Game.NoSign");
  if (!chosen && !sign) actor.warnings.push(message("Game.FirstAssumed"));
  const isOsric = systemId(sheet) === "osric" || packs.some((pack) => /osric/i.test(pack));
  if (isOsric && actor.edition === "adnd1e") actor.isClone = true;
  questions.push({
    id: QUESTION,
    text: message("Game.WhichEdition"),
    options: ADVANCED.map((value) => ({ value, label: message(`Edition.${value}`) })),
    answer: actor.edition,
    isDoubtful: !sign || against !== undefined,
  });
}
