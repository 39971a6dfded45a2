import { highestLevel } from "../rules/creatures/advancement.ts";
import { message, type Message, type Phrase } from "../shared/message.ts";
import type { Interview } from "./interview.ts";
import type { HackAbility, Scores } from "./score.ts";
import type { Subject } from "./subject.ts";
import type { Tables } from "./tables/index.ts";
import type { HackClass, HackRace } from "./tables/peoples.ts";
import type { Mark } from "./tables/table.ts";

/** Gains and costs. An amount that isn't known yet is undefined, which makes the balance undefined too. */
export type Ledger = { label: Message; amount: number | undefined }[];

export interface Honor {
  points: number;
  /** Undefined if the tables don't cover this level. */
  category?: "dishonor" | "average" | "great" | "tooMuch";
  die?: string;
}

/** The HackMaster character, which each step adds to. What isn't known yet is absent. */
export interface Character {
  /** Why it can't be converted. */
  refusal?: Message;
  race?: HackRace;
  /** Each HackMaster class, with the AD&D class that it comes from in `was`. */
  classes: { name: HackClass; was: { name: string; level: number }; xp?: number; level?: number }[];
  /** The AD&D scores, with any that had to be asked for. */
  oldScores: Partial<Record<HackAbility, number>>;
  exceptionalStrength?: number;
  scores: Scores;
  /** The scores after step 3. */
  racialScores: Scores;
  /** The scores after step 6. */
  firstScores: Scores;
  /** The marks of the uncertain table rows that each score depends on. */
  marks: Partial<Record<HackAbility | "hp", Mark[]>>;
  points: Ledger;
  money: Ledger;
  historyHonor?: number;
  startingHonor?: number;
  honor?: Honor;
  hp?: number;
  age?: number;
  history: string[];
  quirks: string[];
  skills: string[];
  equipment: string[];
  magicItems: { was: string; becomes?: string; points?: number }[];
  spells: { was: string; becomes?: string; level?: number; marks: Mark[] }[];
}

export interface Work {
  subject: Subject;
  tables: Tables;
  ask: Interview;
  made: Character;
}

export function sumOf(amounts: readonly (number | undefined)[]): number | undefined {
  const sum = amounts.reduce<number>((total, amount) => total + (amount ?? NaN), 0);
  return Number.isNaN(sum) ? undefined : Math.round(sum * 100) / 100;
}

export function balanceOf(ledger: Ledger): number | undefined {
  return sumOf(ledger.map(({ amount }) => amount));
}

/** Returns the classes as tables and ids name them together, such as "fighter/magic-user". */
export function callingOf({ classes }: Character): string {
  return classes
    .map(({ name }) => name)
    .sort()
    .join("/");
}

export function finalLevel({ classes }: Character): number | undefined {
  const levels = classes.flatMap(({ level }) => (level === undefined ? [] : { level }));
  return classes.length > 0 && levels.length === classes.length ? highestLevel(levels) : undefined;
}

export const raceName = (race: HackRace): Message => message(`Hack.race.${race}`);
export const hackClassName = (name: HackClass): Message => message(`Hack.class.${name}`);
export const callingName = ({ classes }: Character): Phrase => classes.map(({ name }) => hackClassName(name));

export function hackAbilityName(ability: HackAbility): Message {
  return message(ability === "com" ? "Hack.com" : `Ability.${ability}.short`);
}
