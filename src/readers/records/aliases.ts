import { THIEF_FUNCTIONS } from "../../classic/actor.ts";
import { ABILITIES } from "../../rules/creatures/abilities.ts";
import { SAVE_SKILLS } from "../../rules/creatures/skill-list.ts";
import { COINS } from "../../rules/world/money.ts";
import { isOneOf } from "../../shared/lists.ts";
import { memoize } from "../../shared/memoize.ts";
import { functionsCalled } from "../notation/functions.ts";
import type { FieldName } from "./record.ts";

/** A field that a label could mean. Of several labels for one field, the lowest rank has it. */
export interface Candidate {
  field: FieldName;
  rank: number;
  isDoubtful?: boolean;
  /** It lies below a key that is not known, and which may be another creature's name. */
  isDeep?: boolean;
}

/** Labels in lower case without spaces or marks, best first. One after "?" is only a guess. */
const ALIASES: Partial<Record<FieldName, string>> = {
  name: "name charactername monstername creaturename npcname pcname charname fullname singular monster creature character npc pc enemy foe hireling henchman retainer ?nom ?nombre ?title ?label ?type ?species ?id ?key",
  count: "count qty quantity ?number ?no ?num",
  section: "room location section folder ?area ?encounter",
  class:
    "classandlevel class classes classlevel classlvl characterclass charclass classname raceclass classrace profession cls classid classtype classkey",
  level: "level levels lvl lv lev characterlevel classlevels classlevel currentlevel experiencelevel",
  race: "race ancestry kindred species racename raceid",
  ac: "dac descendingac acdescending acdesc armorclassdescending actotal totalac armorclasstotal acfinal armorclassfinal accurrent currentac armorclasscurrent ac acaac armorclass armourclass acnormal armorclassnormal monsterarmor",
  ascendingAc: "aac ascendingac acascending acasc ascendingarmorclass ascendingarmourclass armorclassascending",
  hd: "hd hitdice hitdie hdhp",
  hp: "maxhp hpmax maximumhp hpmaximum maxhitpoints hitpointsmax hitpointsmaximum maximumhitpoints maxhealth healthmax hp hitpoints hps htk ?hits ?health",
  currentHp:
    "currenthp hpcurrent curhp currhp hpcur hpnow currenthitpoints hitpointscurrent currenthealth healthcurrent",
  thac0: "basethac0 basethaco thac0base thac0 thaco tohitac0 thac0ab",
  attackBonus: "attackbonus ab bab atkbonus attbonus tohitbonus hitbonus baseattackbonus",
  move: "move mv movement movementrate moverate mov speed spd movementwalk speedwalk movementmove movementland movementground movementnormal",
  moveTurn: "mvturn moveturn movementturn moveperturn movementexploration explorationmovement explorationspeed",
  moveRound:
    "mvrd mvround moveround movementround moveperround encounterspeed movementencounter encountermovement movementcombat",
  attackCount:
    "noat noatt noatk noattacks noofattacks numberofattacks numberattacks numattacks attacksperround attacknumber at",
  attacks: "attacks attack att atk atks atts attackroutine",
  damage: "damage dmg dam damageattack damageperattack damagesm dmgsm damagedice dg ?d",
  weapon:
    "weapon weapons wielded equippedweapon equippedweapons meleeweapon meleeweapons rangedweapon rangedweapons missileweapon missileweapons",
  special:
    "special specials specialattacks specialattack specialdefenses specialdefences specialdefense specialdefence specialabilities specialability specialqualities sa sd sq abilities traits features powers magicresistance mr immunities",
  save: "saveas savesas save saves sv savingthrow savingthrows ?st",
  str: "str strength",
  int: "int intelligence",
  wis: "wis wisdom",
  dex: "dex dexterity",
  con: "con constitution",
  cha: "cha charisma chr",
  exceptionalStrength:
    "exceptionalstrength exceptionalstr exstr strpct pctstr strengthpct strpercent strengthpercent percentilestrength strpercentile strengthpercentile strexceptional strengthexceptional strexc",
  morale: "morale moral ml mor",
  alignment: "alignment al align",
  xp: "xp xpvalue xpv exp experience experiencepoints",
  appearing:
    "numberappearing noappearing numappearing numappear appearing na noapp numberencountered noencountered noenc",
  treasure: "treasuretype tt treasure hoardclass hoard",
  gear: "equipment gear items inventory possessions magicitems itemsworn itemscarried itemsreadied itemsstored armor armour armorworn armourworn wornarmor wornarmour equippedarmor equippedarmour shield",
  spells:
    "spells spellsknown spellsprepared spellsmemorized spellsmemorised spellbook spelllist knownspells learnedspells preparedspells memorizedspells memorisedspells",
  pp: "platinum pp platinumpieces",
  gp: "gp gold goldpieces",
  ep: "ep electrum electrumpieces",
  sp: "silver sp silverpieces",
  cp: "cp copper copperpieces",
  edition: "edition ruleset rules game system",
  img: "img image portrait avatar",
  notes: "notes note gmnotes description desc bio biography background comments comment remarks",
};

/** Added to the rank of a label with other words about it, of one below another key, and of a guess. */
const QUALIFIED = 0.5;
const NESTED = 20;
const GUESS = 100;

const CANDIDATES = Object.entries(ALIASES).flatMap(([field, aliases]) =>
  aliases.split(" ").map((alias, place): [string, Candidate] => {
    const isDoubtful = alias.startsWith("?");
    return [alias.replace("?", ""), { field: field as FieldName, rank: place + (isDoubtful ? GUESS : 0), isDoubtful }];
  }),
);

const BY_ALIAS = new Map<string, Candidate[]>();
for (const [alias, candidate] of CANDIDATES) BY_ALIAS.set(alias, [...(BY_ALIAS.get(alias) ?? []), candidate]);

/** R13. AD&D's first column names paralysis too, and Basic's last names rods, so the order decides. */
const SAVES: readonly (readonly [FieldName, RegExp])[] = [
  ["saveDeath", /death|doom|^ppdm?$|^drp$/],
  ["saveDeath", /poi|^partar$/],
  ["saveWands", /wand|^rsw$|^mw$|device|^ray$/],
  ["saveParalysis", /petri|stone|^pp$|^poltar$/],
  ["saveParalysis", /poly|paraly|^para?$|^hold$|transformation/],
  ["saveBreath", /breath|^bw$|^db$|blast|avoidance|^breatar$/],
  ["saveSpells", /spell|sorcery|^magic$|^sptar$|^spl$/],
  ["saveDeath", /^para(?:ly[sz]\w*)?$/],
  ["saveWands", /^(?:rods?|staff|staves)+$|^rodtar$/],
];
const SAVE_WORDS =
  /^(?:vs|or|and|to|turn|death|doom|ppdm?|poi(?:son)?|rays?|wands?|rsw|devices?|rods?|staffs?|staves|petri(?:fy|faction|fication)?|stone|poly(?:morph)?|para(?:ly(?:sis|[sz]e|[sz]ation))?|hold|transformation|dragon|breath|weapons?|attacks?|bw|blast|avoidance|spells?|sorcery|magic|pp|(?:par|pol|brea|sp|rod)tar)+$|^(?:drp|mw|par|db|spl)$/;

/** Words that leave a label's meaning as it is: "stats.ac", "HP (avg)", "Attack short". */
const GROUPS =
  /^(?:(?:(?:game )?stats|statistics|stat ?(?:block|line)|attrs?|combat|attributes|abilities|ability|scores|details|info|defen[cs]es?|offen[cs]e|coins|money|skills|thief|monster|npc|pc|char|character|base|total|avg|average) )+/;
const QUALIFIERS = /(?: (?:short|long|avg|average|base|total|score|value|text|final|\d))+$/;
const OTHER_FIGURE = /\b(?:mod|bonus|adj|next|large|l|rear|touch|surprised|shieldless|fly|swim)\b/;

/** Keys that only sort a creature's own figures: "derived_stats.ac", "identity.class". */
const SECTION =
  /^(?:(?:stats?|statistics|block|combat|derived|computed|calculated|vitals?|core|basics?|general|main|primary|info|information|identity|bio|profile|personal|details|sheet|char|character|data|attributes|abilities|ability|scores|defen[cs]es?|offen[cs]e|health|header|summary|progression|mechanics|values|final|and)(?: |$))+$/;
const BAG = /^(?:equipment|gear|inventory|possessions|equipped|purse|currency|wealth|money|coins|coinage|wallet)$/;
/** Keys over figures that are not the creature's own, or not its present ones. */
const ASIDE =
  /\b(?:mods?|modifiers?|(?<!attack )bonus|bonuses|adj|adjustments?|rolled|rolls?|next|min|minimums?|requirements?|prime|player|owner|mount|familiar|companion|spell ?(?:slots|casting)|slots|options|settings|raw|per level|tables?)\b/;
/** A class has skills and traits, but those have no class. */
const TALENTS = /^(?:skills|abilities|traits|features) (?:class|race|kindred|level|name)$/;
const STEP = /^([^.]{2,})\.(?=[^\s.])(.+)$/s;

export const wordsOf = memoize((label) => {
  return label
    .slice(0, 100)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z]{2})(?=[1-9]$)/g, " ")
    .toLowerCase()
    .replace(/#/g, " no ")
    .replace(/%/g, " pct ")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
});

/** The same for every way of writing one label. */
export const keyOf = memoize((label) => wordsOf(label).replace(/ /g, ""));

export const isSection = (key: string): boolean => SECTION.test(wordsOf(key));
export const isAside = (label: string): boolean => ASIDE.test(wordsOf(label));

function isOneSlipFrom(typed: string, alias: string): boolean {
  if (Math.min(typed.length, alias.length) < 6 || Math.abs(typed.length - alias.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === alias[at]) at++;
  const [left, right] = [typed.slice(at), alias.slice(at)];
  const swapped = left.charAt(1) + left.charAt(0) + left.slice(2);
  return (
    at > 0 &&
    (left.slice(1) === right || left === right.slice(1) || left.slice(1) === right.slice(1) || swapped === right)
  );
}

function mostly(values: readonly string[], pattern: RegExp): boolean {
  return values.length > 0 && values.filter((value) => pattern.test(value)).length * 2 > values.length;
}

/** What only a label's values can tell: "Spells" over figures is a save, and "Armor" over figures an AC. */
function byValues(key: string, words: string, values: readonly string[]): Candidate[] {
  const found: Candidate[] = [];
  // Run together, "save spells" would pass for "saves pells".
  const column = /^(?:saving throws?|saves?) (?:values? )?(.+)/.exec(words)?.[1]?.replace(/ /g, "");
  const save = (column ? `sv${column}` : key).replace(
    /^(?:savingthrows?|saves?|sv|st(?!one|a))|(?:saves?|savingthrow)?(?:value|score|base|target)?$/g,
    "",
  );
  if (SAVE_WORDS.test(save) && key !== "pp" && (save !== key || mostly(values, /^(?:[2-9]|1\d|20)(?:\+|[.,]0+)?$/))) {
    SAVES.forEach(([field, pattern], rank) => pattern.test(save) && found.push({ field, rank: rank - SAVES.length }));
  }
  if (/^(?:attack|atk|att|tohit|hit)$/.test(key) && mostly(values, /^\+\d+$/))
    found.push({ field: "attackBonus", rank: -1 });
  else if (/^(?:tohit|th)$/.test(key) && mostly(values, /^[12]\d$/))
    found.push({ field: "thac0", rank: GUESS, isDoubtful: true });
  if (/^(?:attacks?|att|atk)$/.test(key) && mostly(values, /^\d$/)) {
    found.push({ field: "attackCount", rank: -0.5, isDoubtful: key === "attack" && !mostly(values, /^1$/) });
  }
  if (/^(?:number|no|num)$/.test(key) && mostly(values, /^\d*d\d/)) found.push({ field: "appearing", rank: GUESS - 1 });
  if (/^(?:armou?r|def|defen[cs]e)$/.test(key) && mostly(values, /^-?\d/))
    found.push({ field: "ac", rank: GUESS, isDoubtful: true });
  const [thief] =
    OTHER_FIGURE.test(words) || /\b(?:dex|dexterity|racial)\b/.test(words)
      ? []
      : functionsCalled(words.replace(/^find remove/, "find/remove").replace(/^f rt$/, "frt"));
  if (isOneOf(THIEF_FUNCTIONS, thief) && mostly(values, words.length > 2 ? /^\d/ : /%|^1-\d$/))
    found.push({ field: thief, rank: -1 });
  return found;
}

/** Fields that hold words, so that figures under such a label are something else. */
const WORDY = new Set<FieldName>(["name", "gear", "spells", "special", "weapon", "race", "class"]);
const CARRIED = new Set<FieldName>(["gear", "weapon", ...COINS]);
/** What is worth a guess wherever it lies. */
const VITAL = new Set<FieldName>([
  ...(["class", "level", "ac", "ascendingAc", "hp", "thac0", "attackBonus", "move", "moveTurn", "moveRound"] as const),
  ...ABILITIES,
  ...SAVE_SKILLS,
]);

/** What a label could mean by its words alone: `named` for each way of trimming it, and `mistyped` by one slip. */
const meaningsOf = memoize((label) => {
  const words = wordsOf(label);
  const outside = OTHER_FIGURE.test(words) ? words : wordsOf(label.slice(0, 100).replace(/[([].*/s, ""));
  const bare = outside.replace(GROUPS, "").replace(QUALIFIERS, "");
  const joinedUp = bare.replace(/ /g, "").replace(/^(?:monster|npc)(?=..)/, "");
  const forms = [words, words.replace(GROUPS, ""), outside, bare, joinedUp].map((form) => form.replace(/ /g, ""));
  const named = forms.map((form, distance) =>
    (BY_ALIAS.get(form) ?? []).map((one) => ({ ...one, rank: one.rank + Math.min(distance, 1) * QUALIFIED })),
  );
  const mistyped = CANDIDATES.filter(([alias, one]) => !one.isDoubtful && isOneSlipFrom(joinedUp, alias)).map(
    ([, { field }]) => ({ field, rank: GUESS * 2, isDoubtful: true }),
  );
  return { bare, joinedUp, named, mistyped };
});

/** The fields that a label with these values could mean. A path that means nothing is tried without its first key. */
export function candidatesFor(label: string, values: readonly string[]): Candidate[] {
  if (TALENTS.test(wordsOf(label))) return [];
  const whole = candidatesForWhole(label, values);
  const [, head, rest] = whole.length > 0 ? [] : (STEP.exec(label.slice(0, 100)) ?? []);
  if (!head || !rest || isAside(head)) return whole;
  const below = candidatesFor(rest, values).map((one) => ({ ...one, rank: one.rank + NESTED }));
  if (isSection(head)) return below;
  if (BAG.test(keyOf(head))) return below.filter(({ field, isDeep }) => CARRIED.has(field) && !isDeep);
  // In "ac.dex" or "weapon.speed" the second key is a part of the first.
  if (meaningsOf(head).named.some((ones) => ones.length > 0)) return [];
  return below
    .filter(({ field, isDoubtful, isDeep }) => VITAL.has(field) && (isDeep ?? !isDoubtful))
    .map(({ field, rank }) => ({ field, rank: rank + GUESS * 3, isDoubtful: true, isDeep: true }));
}

function candidatesForWhole(label: string, values: readonly string[]): Candidate[] {
  const { bare, joinedUp, named, mistyped } = meaningsOf(label);
  const isFigures = mostly(values, /^[+-]?\d+(?:[.,]\d+)?$/);
  const fits = ({ field }: Candidate): boolean => !(isFigures && WORDY.has(field));
  const found = [...byValues(joinedUp, bare, values), ...(named.find((ones) => ones.some(fits)) ?? []).filter(fits)];
  return found.length > 0 ? found : mistyped.filter(fits);
}
