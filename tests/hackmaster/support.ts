import { questionsIn, workThrough } from "../../src/hackmaster/index.ts";
import { subjectOf } from "../../src/hackmaster/subject.ts";
import { readBundle } from "../../src/hackmaster/tables/csv.ts";
import { Tables } from "../../src/hackmaster/tables/index.ts";
import { marked } from "../../src/hackmaster/worksheet.ts";
import { readInputs } from "../../src/readers/index.ts";
import { t } from "../support/creatures.ts";

export const ELF = `Aerendyl (7th level grey elf fighter/magic-user): AC 2; MV 12"; hp 38; #AT 1; D 1-8; AL CG; XP 150,000;
STR 18/76, INT 17, WIS 11, DEX 17, CON 15, CHA 13.
Equipment: long sword +2, chain mail, potion of healing, backpack.
Spells: magic missile, shield, fireball.`;

const BOTH = "fighter/magic-user";
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");

/** Every figure here is made up. */
export const MADE_UP = {
  permitted: `race,class,highest level\nelf,magic user/fighter,12`,
  charismaComeliness: "from,to,modifier\n1,12,0\n13,25,1",
  racePoints: "race,building points\nelf,10",
  history: `table,dice,from,to,result,money,building points,honor
Birth,1d6,1,3,A foundling,5,2,0\nBirth,1d6,4,6,"Heir, of sorts",50,2,0`,
  quirks: "table,dice,from,to,result,building points\nQuirks,1d4,1,2,Hums,3\nQuirks,1d4,3,4,Counts stairs,3",
  classPoints: `class,building points\n${BOTH},20`,
  honorModifiers: `kind,name,modifier\ncharisma,13,1\nrace,elf,2\nclass,${BOTH},0`,
  money: `class,dice\n${BOTH},2d4*10`,
  age: `race,class,dice\nelf,${BOTH},100+2d6`,
  hitDice: "class,dice,last level,later levels\nfighter,1d10,9,3\nmagic-user,1d4,10,1",
  conHitPoints: "from,to,bonus,fighters\n1,14,0,\n15,25,1,2",
  skills: "skill,building points\nSwimming,2",
  prices: "item,gold\nRope,1.5",
  experience: `class,level,points\n${lines(9, (level) => `fighter,${level},${(level - 1) * 12_000}`)}
${lines(9, (level) => `magic-user,${level},${(level - 1) * 14_000}`)}`,
  proficiencies: "class,every\nfighter,20\nmagic-user,20",
  honorByLevel: "from,to,2,3,4,5,6,7\n1,40,25,32,40,48,57,75",
  increases: `class,str,dex,con,int,wis,cha,com\n${BOTH},1d10+honor,1d4,1d4,1d4,1d4,0,0`,
  itemValues: "item,points\nLong sword +2,800\nPotion of healing,200",
  itemCaps: "level,points\n7,900",
};

export const madeUpTables = (changes = {}) => new Tables(readBundle({ ...MADE_UP, ...changes }).own);

export function subjectIn(content, file = "pasted") {
  return subjectOf(readInputs([{ file, content }]).actors[0]);
}

export function subject(changes = {}) {
  const abilities = { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10, ...changes.abilities };
  const classes = [{ name: "fighter", level: 1 }];
  return {
    name: "Odo",
    edition: "adnd1e",
    race: "human",
    classes,
    gear: [],
    spells: [],
    features: [],
    ...changes,
    abilities,
  };
}

export const worked = (who, answers = {}, tables = new Tables()) => workThrough({ subject: who, answers }, tables);

export const openIds = ({ steps }) => questionsIn(steps).flatMap(({ id, isOpen }) => (isOpen ? id : []));

/** What a step says, with its marks. */
export const said = ({ steps }, number) =>
  steps[number - 1].entries.flatMap((entry) => (entry.text ? t(marked(entry.text, entry.marks)) : []));
