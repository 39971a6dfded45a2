import type { ClassicActor, Edition } from "../../classic/actor.ts";
import { CLASS_NAMES, classRules } from "../../classic/classes.ts";
import { isOneOf } from "../../shared/lists.ts";
import { message, type Message } from "../../shared/message.ts";
import { isDemihuman } from "../notation/classes.ts";
import { readMovement } from "../notation/movement.ts";
import type { Draft } from "./draft.ts";
import type { Key } from "./labels.ts";
import { isAdvancedSave } from "./named-saves.ts";

const MODERN =
  /passive Perception|\bChallenge:? [\d/]+ \(|\bCR:? \d+|\b(?:Speed|Spd):? \d+ ?(?:ft|feet)|\bFort:? [+-]\d|flat-footed|\bInit:? [+-]\d+[;,] (?:Spd|Senses)|\b(?:Melee|Ranged) Weapon Attack|\bProficiency Bonus|\bFortitude \d/;

/** The words that show a block to be of D&D's third edition or later. */
export function modernSign(text: string): string | undefined {
  return MODERN.exec(text)?.[0].replace(/ \($/, "");
}

export type Dialect = Pick<ClassicActor, "edition" | "editionReason" | "isClone">;

interface Sign {
  edition: Edition;
  reason: Message;
  isClone?: true;
  /** It shows only AD&D or only Basic, and the rest of the text may tell which edition of that. */
  isBroad?: true;
  shows: (draft: Draft) => unknown;
}

const BEST_BASIC_MORALE = 12;
const valueOf = (draft: Draft, key: Key): string => draft.field(key)?.value ?? "";
const hasLabel = ({ fields }: Draft, label: RegExp): boolean => fields.some((field) => label.test(field.label));
const isInInches = (draft: Draft): boolean => readMovement(valueOf(draft, "move"))?.form === "inches";
const hasInchMark = (draft: Draft): boolean => /^\D{0,12}\d+ ?(?:"|'')/.test(valueOf(draft, "move"));
const hasPairedMove = (draft: Draft): boolean => readMovement(valueOf(draft, "move"))?.form === "pair";
const hasTwoAxes = (draft: Draft): boolean =>
  /^[LNC][GE]\b|^[LC]N\b|\b(?:good|evil)\b/i.test(valueOf(draft, "alignment"));
/** AD&D's monsters print neither, as their saves follow from their hit dice. */
const isBasic = (draft: Draft): boolean => draft.field("save") !== undefined || hasPairedMove(draft);
const hasClass = ({ actor }: Draft, names: RegExp): boolean => actor.classes.some(({ name }) => names.test(name));

function isPastBx({ actor }: Draft): boolean {
  return [...actor.classes, ...(actor.saveAs ? [actor.saveAs] : [])].some(({ name, level }) => {
    if (name === "mystic" || name === "druid") return true;
    return isOneOf(CLASS_NAMES, name) && level > classRules("bx", name).topLevel;
  });
}

function hasRaceApart({ actor: { race = "human", classes } }: Draft): boolean {
  return race !== "human" && classes.length > 0 && !classes.some(({ name }) => isDemihuman(name));
}

const clone = (reason: Message, shows: Sign["shows"]): Sign => ({ edition: "bx", reason, isClone: true, shows });
const advanced = (reason: Message, shows: Sign["shows"]): Sign => ({ edition: "adnd1e", reason, isBroad: true, shows });
const second = (reason: Message, shows: Sign["shows"]): Sign => ({ edition: "adnd2e", reason, shows });

/** The surest first. R8: OSRIC counts as the first edition, and Holmes and the other clones as B/X. */
const SIGNS: readonly Sign[] = [
  clone(message("TextEdition.Ascending"), (draft) => draft.isAscending || draft.field("ascendingAc")),
  {
    edition: "adnd1e",
    reason: message("TextEdition.Osric"),
    isClone: true,
    shows: (draft) => hasLabel(draft, /^(?:lair prob|level\/x|no\.? encountered)/i) && !isBasic(draft),
  },
  clone(message("TextEdition.BothWays"), (draft) => /^\S+ ?\[[+-]?\d/.test(valueOf(draft, "ac"))),
  clone(
    message("TextEdition.Labyrinth"),
    (draft) => hasLabel(draft, /^(?:DG$|hoard|HC$|no\.? enc\.?$)/i) && isBasic(draft),
  ),
  clone(message("TextEdition.OneSave"), (draft) => draft.field("save") && new Set(draft.actor.saves).size === 1),
  clone(message("TextEdition.Holmes"), (draft) =>
    /^\d+ ?(?:feet|ft\.?|') ?(?:\/|per )turn/i.test(valueOf(draft, "move")),
  ),
  second(message("TextEdition.Ecology"), (draft) => hasLabel(draft, /^(?:climate|activity|diet$)/i) && !isBasic(draft)),
  second(message("TextEdition.Morale"), (draft) => {
    const morale = valueOf(draft, "morale");
    const figure = Number(/^\d+(?![\d%])/.exec(morale)?.[0]);
    return !isBasic(draft) && (/^[a-z -]+\(\d/i.test(morale) || (figure > BEST_BASIC_MORALE && figure <= 20));
  }),
  second(message("TextEdition.BareMove"), (draft) => {
    const isFull = draft.field("thac0") ?? draft.field("advanced");
    return isFull && isInInches(draft) && !hasInchMark(draft) && !draft.actor.saveAs;
  }),
  {
    edition: "adnd1e",
    reason: message("TextEdition.Inches"),
    shows: (draft) => isInInches(draft) && hasInchMark(draft) && (!draft.actor.saveAs || hasTwoAxes(draft)),
  },
  {
    edition: "adnd1e",
    reason: message("TextEdition.Lair"),
    shows: (draft) => hasLabel(draft, /^(?:% in lair|psionic)/i),
  },
  advanced(message("TextEdition.Strength"), ({ actor }) => actor.exceptionalStrength),
  advanced(message("TextEdition.SaveNames"), (draft) =>
    draft.all("namedSave").some(({ value }) => isAdvancedSave(value)),
  ),
  advanced(message("TextEdition.Entries"), (draft) => draft.field("advanced") && !isBasic(draft)),
  {
    ...advanced(message("TextEdition.Osric"), (draft) => {
      // A Basic block that gives alignment gives morale or a save too.
      const isAligned = hasTwoAxes(draft) || (draft.field("alignment") && !draft.field("morale"));
      return isAligned && !isBasic(draft) && /^\d+ ?(?:ft|feet)/.test(valueOf(draft, "move"));
    }),
    isClone: true,
  },
  advanced(message("TextEdition.Alignment"), (draft) => hasTwoAxes(draft) && !isBasic(draft)),
  advanced(message("TextEdition.Classes"), (draft) => {
    const isAdvancedClass = hasClass(draft, /^(?:paladin|ranger|illusionist|assassin|monk|bard|cavalier|barbarian)$/);
    return (isAdvancedClass || draft.actor.classes.length > 1 || hasRaceApart(draft)) && !hasPairedMove(draft);
  }),
  advanced(message("TextEdition.Inches"), (draft) => isInInches(draft) && !draft.actor.saveAs),
  { edition: "rc", reason: message("TextEdition.PastBx"), shows: isPastBx },
  {
    edition: "bx",
    reason: message("TextEdition.SaveFigures"),
    shows: (draft) => draft.actor.saves && !draft.field("namedSave"),
  },
  { edition: "bx", reason: message("TextEdition.RoundMove"), shows: (draft) => valueOf(draft, "move").startsWith("(") },
  {
    edition: "rc",
    reason: message("TextEdition.RcEntries"),
    shows: (draft) => draft.actor.saveAs && draft.actor.hitDice && (draft.field("thac0") ?? draft.field("int")),
  },
  {
    edition: "rc",
    reason: message("TextEdition.Basic"),
    isBroad: true,
    shows: (draft) => isBasic(draft) || hasClass(draft, /^(?:elf|dwarf|halfling)$/),
  },
];

const isAdvanced = ({ edition }: Sign): boolean => edition.startsWith("adnd");

function commonest(signs: readonly Sign[]): Sign | undefined {
  const counts = new Map<Edition, number>();
  for (const { edition } of signs) counts.set(edition, (counts.get(edition) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return signs.find(({ edition }) => counts.get(edition) === most);
}

/** A text is mostly of one edition, so a block that shows little follows the others. The RC is the conversion's own D&D. */
export function dialectsOf(drafts: readonly Draft[], named: Edition | undefined): Dialect[] {
  const shown = drafts.map((draft) => SIGNS.find(({ shows }) => shows(draft)));
  const signs = shown.filter((sign) => sign !== undefined);
  const exact = signs.filter(({ isBroad }) => !isBroad);
  const usualAdvanced = commonest(exact.filter(isAdvanced));
  const basics = exact.filter((sign) => !isAdvanced(sign));
  const usualBasic = basics.find(({ edition }) => edition === "rc") ?? basics[0];
  const [firstAdvanced, firstBasic] = [signs.find(isAdvanced), signs.find((sign) => !isAdvanced(sign))];
  const isMostlyAdvanced = signs.filter(isAdvanced).length * 2 > signs.length;
  const usual = isMostlyAdvanced ? (usualAdvanced ?? firstAdvanced) : (usualBasic ?? firstBasic);

  return shown.map((own): Dialect => {
    const kin = own && (isAdvanced(own) ? usualAdvanced : usualBasic);
    const sign = own?.isBroad && kin && kin.edition !== own.edition ? kin : (own ?? usual);
    if (named && named !== sign?.edition) return { edition: named };
    if (!sign) return { edition: "rc", editionReason: message("TextEdition.Nothing") };
    const editionReason = sign === own ? sign.reason : message("TextEdition.Neighbours", { reason: sign.reason });
    return { edition: sign.edition, editionReason, isClone: sign.isClone };
  });
}
