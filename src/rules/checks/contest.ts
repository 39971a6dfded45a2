import type { Message } from "../../shared/message.ts";
import type { Damage } from "../combat/weapons.ts";
import type { Effect } from "../creatures/effects.ts";
import type { Duration } from "../world/duration.ts";
import { chanceToSucceed, succeeds } from "./opposed.ts";
import { total, type Sum } from "./sum.ts";

// prettier-ignore
export const CONTEST_KINDS = [
  "check", "save", "attack", "spell", "power", "grapple", "maneuver", "turning", "morale", "dying", "notice", "news",
] as const;
export type ContestKind = (typeof CONTEST_KINDS)[number];

/** How a row is decided. A `gate` is a check that the rows after it depend on; `none` needs no opposed roll. */
export const TESTS = ["check", "attack", "save", "gate", "none"] as const;
export type Test = (typeof TESTS)[number];

/** One side of an opposed roll, before its die is rolled. A plain difficulty has no name, image or UUID. */
export interface Stance {
  name: string;
  img: string;
  uuid: string;
  /** True if the characters couldn't see this creature when the dice were rolled. */
  isHidden: boolean;
  /** Names what this side rolls with, such as "Sneaking" or "AC 5". */
  label: Message;
  terms: Sum;
}

export interface Side extends Stance {
  /** Null until it is rolled. */
  die: number | null;
}

export interface PlacedEffect {
  uuid: string;
  effect: Effect;
}

/** What applying a row does. */
export interface Outcome {
  /** The part of the damage that the target takes. */
  share: number;
  add: readonly PlacedEffect[];
  end: readonly PlacedEffect[];
  /** What happens, in words. */
  words: Message | null;
}

export const NOTHING: Outcome = { share: 0, add: [], end: [], words: null };

interface Defences {
  ac: number;
  undefendedAc: number;
}

interface RowBase {
  test: Test;
  /** The actor that takes the damage, and keeps the receipt. */
  target: string;
  /** The weapon, spell or other item used. */
  item: string;
  /** The row that has to succeed for this one to count. */
  after: string;
  /** When the attempt succeeds, and when it fails. */
  success: Outcome;
  failure: Outcome;
  /** Why the target takes no harm, whatever the dice say. */
  block: Message | null;
  /** Figures that are no part of the opposed roll. */
  detail: Message | null;
  /** R28. Both ACs, so that the card can switch. `known` has them without unidentified items, if that differs. */
  defence: (Defences & { isUndefended: boolean; known?: Defences | null }) | null;
  backstab: { multiplier: number; isOn: boolean } | null;
  /** R35. How many attacks the attacker has in this turn. */
  allowance: number;
}

/** Everything about one roll but its dice. */
export interface Plan extends Partial<RowBase> {
  test: Test;
  /** Lets a later plan name this one in `after`. */
  id?: string;
  attempt: Stance;
  opposing: Stance;
  damage?: Damage;
  /** The dice that are left for someone to roll from the card. */
  waits?: "opposing" | "both";
  duration?: Duration;
  /** The target's magic resistance. */
  resistance?: number;
  /** The hit dice that this target uses up from the contest's `pool`. */
  hitDice?: number;
  /** The odds for a dialog to show, when opposed d20s don't decide the roll. */
  odds?: { chance: number; words: Message };
}

/** One roll, with the figures in force when it was made: later edits to a sheet don't rewrite it. */
export interface Row extends RowBase {
  attempt: Side;
  opposing: Side;
  damage: (Required<Damage> & { rolled: number }) | null;
  isSkipped: boolean;
}

export type Rows = Readonly<Record<string, Row>>;

export interface Contest {
  kind: ContestKind;
  title: Message;
  notes: readonly Message[];
  rows: Rows;
  /** Lets the players see the plain difficulties, as when they chose the difficulty themselves. */
  showsDifficulty?: boolean;
}

export interface ContestPlan {
  kind: ContestKind;
  title: Message;
  /** Remarks for the card. If there are no plans, they say why there is nothing to roll. */
  notes?: readonly Message[];
  plans: Plan[];
  /** One roll of damage serves every row. */
  sharesDamage?: boolean;
  /** Dice for how many hit dice are affected, taken in the order of the plans. */
  pool?: string;
}

/** Rolls a formula that `diceFormula` has accepted, and returns its total. `whose` is the roller's UUID. */
export type RollDice = (formula: string, whose: string) => Promise<number>;

export function sideTotal({ die, terms }: Side): number {
  return (die ?? 0) + total(terms);
}

/** R1. */
export function margin({ attempt, opposing }: Pick<Row, "attempt" | "opposing">): number {
  return sideTotal(attempt) - sideTotal(opposing);
}

/** Whether this is an attack with no target. It has an opposing die but no difficulty, so it can't hit or miss. */
export function isUnaimed({ test, opposing }: Plan | Row): boolean {
  return test === "attack" && opposing.terms.length === 0;
}

/** `succeeded` and `failed` refer to the attempting side. A row is `void` if its prerequisite didn't succeed. */
export type Status = "void" | "skipped" | "waiting" | "unaimed" | "succeeded" | "failed";

export function rowAt(rows: Rows, id: string): Row | undefined {
  return Object.hasOwn(rows, id) ? rows[id] : undefined;
}

export function statusOf(rows: Rows, row: Row): Status {
  const before = rowAt(rows, row.after);
  if (before) {
    const status = statusOf(rows, before);
    // An armour check that is still unrolled, or that the GM skipped, doesn't void the rows that depend on it.
    const isWaived = before.test === "gate" && (status === "waiting" || status === "skipped");
    if (!isWaived && (status !== "succeeded" || before.block)) return "void";
  }
  if (row.isSkipped) return "skipped";
  if (row.test === "none") return "succeeded";
  if (row.attempt.die === null || row.opposing.die === null) return "waiting";
  if (isUnaimed(row)) return "unaimed";
  return succeeds(margin(row)) ? "succeeded" : "failed";
}

/** R26. In a save the roller is the opposing side, and so loses a tie. */
export function rollerChance({ test, attempt, opposing }: Plan): number {
  const chance = chanceToSucceed(total(attempt.terms), total(opposing.terms));
  return test === "save" ? 1 - chance : chance;
}

/** Whether an armour check that this row depends on is yet to be rolled. */
export function isHeldUp(rows: Rows, row: Row): boolean {
  const before = rowAt(rows, row.after);
  return before !== undefined && (statusOf(rows, before) === "waiting" || isHeldUp(rows, before));
}
