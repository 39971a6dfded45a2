import { attackDifficulty, UNARMORED_AC } from "../../rules/armor-class.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { margin, sideTotal, statusOf, type Row, type Rows, type Side, type Status } from "../../rules/contest.ts";
import { spanText } from "../../rules/duration.ts";
import { conditionName, type Effect } from "../../rules/effects.ts";
import { message, signed, type Message, type Phrase, type Translate } from "../../rules/message.ts";
import { changeOf, outcomeOf } from "../../rules/outcome.ts";
import { total } from "../../rules/sum.ts";
import { damageDealt } from "../../rules/weapons.ts";
import type { Viewer } from "./card-buttons.ts";
import { adjustmentsOf, termsOf } from "./explain.ts";

interface SideView {
  name: string;
  img: string;
  /** What it brings to the roll, where that is not the card's title. */
  label: string;
  /** Absent where there is no die, or it is a secret. */
  roll?: { die: number | "?"; bonus: string; total: number | "" };
}

export interface RowText {
  sides: SideView[];
  tone: "won" | "lost" | "open";
  verdict: string;
  margin: string;
  remarks: string[];
  /** Figures that are no part of the opposed roll. */
  detail: string[];
  damage?: { amount: number; word: string };
  applied: string;
  /** The arithmetic, folded away. */
  working: string[];
}

function sideView(side: Side, row: Row, title: string, viewer: Viewer, t: Translate): SideView {
  if (side.isHidden && !viewer.isGM) return { name: t(message("Card.someone")), img: "", label: "" };
  const isSecret = viewer.isSecret(side.uuid);
  const label = t(side.label);
  // An attack's opposing label is its AC.
  const isLabelShown = side.name !== "" && label !== title && !(isSecret && row.defence && side === row.opposing);
  const bonus = side.terms.length > 0 ? signed(total(side.terms)) : "";
  const roll =
    side.die === null ? ({ die: "?", bonus, total: "" } as const) : { die: side.die, bonus, total: sideTotal(side) };
  return {
    name: side.name || label,
    img: side.img,
    label: isLabelShown ? label : "",
    roll: isSecret || row.test === "none" ? undefined : roll,
  };
}

function verdictOf(row: Row, status: Status, words: Message | null, isSecret: boolean): Phrase {
  if (status === "unaimed") {
    if (isSecret) return message("Card.noTarget");
    // With no difficulty, the margin is the highest difficulty that the attack would have met.
    const ac = attackDifficulty(margin(row));
    return ac > UNARMORED_AC ? message("Verdict.wouldMiss", { ac: UNARMORED_AC }) : message("Verdict.wouldHit", { ac });
  }
  if (status === "waiting") return message(row.test === "gate" ? "Verdict.offered" : "Verdict.waiting");
  if (status === "skipped" || status === "void") return message("Verdict.skipped");
  if (row.block && (row.test === "none" || row.test === "save")) return message("Verdict.noEffect");
  if (row.test === "none") return words ?? message("Verdict.affected");
  return message(`Verdict.${row.test === "gate" ? "check" : row.test}.${status}`);
}

function marginOf(row: Row): Message {
  const by = Math.abs(margin(row));
  return by > 0
    ? message("Verdict.by", { margin: by })
    : message(row.test === "save" ? "Verdict.tieLost" : "Verdict.tieWon");
}

function sideWorking(side: Side): Phrase[] {
  if (side.die === null) return [];
  const terms = [message("Term.pair", { label: message("Card.die"), value: side.die }), ...termsOf(side.terms)];
  return [message("Card.working", { name: side.name || side.label, terms, total: sideTotal(side) })];
}

function damageWorking(damage: NonNullable<Row["damage"]>, share: number): Message {
  const terms = [
    message("Card.rolled", { formula: damage.formula, rolled: damage.rolled }),
    ...adjustmentsOf(damage.terms),
    ...(damage.rolled + total(damage.terms) < 1 ? [message("Card.atLeastOne")] : []),
    ...(damage.multiplier > 1 ? [message("Card.multiplied", { multiplier: damage.multiplier })] : []),
  ];
  const id = share > 0 && share < 1 ? "Card.workingHalved" : "Card.working";
  return message(id, { name: message("Card.damage"), terms, total: damageDealt(damage) });
}

function lastingText({ conditions, turns }: Effect): Phrase {
  const names = CONDITIONS.filter((condition) => conditions.includes(condition)).map(conditionName);
  return turns === null ? names : message("Card.lasting", { names, span: spanText(turns) });
}

function appliedText(applied: number, isSecret: boolean): Message {
  if (applied === 0 || isSecret) return message("Card.appliedPlain");
  return message(applied > 0 ? "Card.applied" : "Card.healed", { amount: Math.abs(applied) });
}

/** The verdict is worked out from the stored dice and terms each time, so it can't disagree with them. */
export function rowText(rows: Rows, id: string, row: Row, title: string, viewer: Viewer, t: Translate): RowText {
  const { attempt, opposing, damage, test } = row;
  const status = statusOf(rows, row);
  const { applied, isTargetGone, isItemGone } = viewer.rows.get(id) ?? {};
  const isKept = (side: Side): boolean => viewer.isSecret(side.uuid) || (side.isHidden && !viewer.isGM);
  const [isAttemptSecret, isOpposingSecret] = [isKept(attempt), isKept(opposing)];
  const isDecided = status === "succeeded" || status === "failed";
  const { words, share, add } = outcomeOf(rows, row);
  const block = row.block && isDecided && (status === "succeeded" || test === "save") ? row.block : null;

  // Destroying or regenerating takes a fixed figure, which is the target's own secret.
  const isAmountSecret = test === "none" && isOpposingSecret && /^\d+$/.test(damage?.formula ?? "");
  const due = status === "unaimed" && damage ? damageDealt(damage) : Math.abs(changeOf(rows, row, "")?.amount ?? 0);
  const amount = applied && applied > 0 ? applied : due;
  const isDamageShown = damage !== null && amount > 0 && !isAmountSecret;
  const remarks = [
    block && (isOpposingSecret ? (test === "attack" ? message("Verdict.noEffect") : null) : block),
    test !== "none" && words,
    ...(words ? [] : add.map(({ effect }) => lastingText(effect))),
    isTargetGone && message("Card.targetGone"),
    isItemGone && message("Card.itemGone"),
  ];
  const sides =
    test === "none" ? [opposing] : test === "save" && !row.target ? [opposing, attempt] : [attempt, opposing];
  const isWon = (status === "succeeded") !== (test === "save");

  return {
    sides: sides.filter(({ uuid }) => test !== "none" || uuid).map((side) => sideView(side, row, title, viewer, t)),
    tone: !isDecided || block || test === "none" ? "open" : isWon ? "won" : "lost",
    verdict: t(verdictOf(row, status, words, isAttemptSecret)),
    margin:
      isDecided && test !== "none" && !isAttemptSecret && !isOpposingSecret && !(block && test === "save")
        ? t(marginOf(row))
        : "",
    remarks: remarks.flatMap((remark) => (remark ? t(remark) : [])),
    detail: row.detail && !isOpposingSecret ? [t(row.detail)] : [],
    damage: isDamageShown
      ? { amount, word: t(message(damage.heals ? "Card.pointsHealed" : "Card.pointsOfDamage")) }
      : undefined,
    // How much healing took would tell how hurt the target was.
    applied: applied === undefined ? "" : t(appliedText(applied, isAmountSecret || (isOpposingSecret && applied < 0))),
    working: [
      ...(isAttemptSecret ? [] : sideWorking(attempt)),
      ...(isOpposingSecret ? [] : sideWorking(opposing)),
      ...(isDamageShown && !isAttemptSecret ? [damageWorking(damage, share)] : []),
    ].map(t),
  };
}
