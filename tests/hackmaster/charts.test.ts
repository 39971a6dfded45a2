import { describe, expect, test } from "vitest";
import { formatScore, readScore, wholeOf } from "../../src/hackmaster/score.ts";
import { bandsFor, needsSecondRoll, rankOf, scoreBy, upTo } from "../../src/hackmaster/tables/charts.ts";
import { Tables } from "../../src/hackmaster/tables/index.ts";
import { openIds, subject, worked } from "./support.ts";

const SECOND = 42;

function converted(ability, old, p, more = {}) {
  const [score, percentile] = String(old).split("/");
  const exceptionalStrength = percentile && (Number(percentile) || 100);
  const answers = { [`p/${ability}/1d100`]: String(p), [`second/${ability}/1d100`]: String(SECOND) };
  const { made } = worked(subject({ abilities: { [ability]: Number(score) }, exceptionalStrength, ...more }), answers);
  return [formatScore(made.racialScores[ability]), ...made.marks[ability]].join(" ");
}

test.each([
  ["str", 17, 40, "15/70"],
  ["str", "18/76", 1, "18/88"],
  ["dex", 7, 99, "9/50"],
  ["dex", 17, 62, "17/12 rebuilt"],
  ["con", 5, 100, "8/00"],
])("the procedure's example: %s %s with a roll of %i is %s", (ability, old, p, expected) => {
  expect(converted(ability, old, p)).toBe(expected);
});

// The AD&D scores at a row's ends; then each percentile at the edge of a band, with its result; then the row's marks.
const EDGES = {
  str: `3 1=3/01 100=3/00; 10 1=10/01 100=10/00; 11 1=11/01 100=11/50; 12 1=11/51 100=11/00; 13 1=12/01 100=12/50;
    14 1=12/51 100=12/00; 15 1=13/01 100=13/00; 16 1=14/42 50=14/42 51=15/01 100=15/50 rebuilt; 17 1=15/51 100=15/00;
    18 1=16/42 50=16/42 51=17/01 100=17/50 rebuilt; 18/01 9=17/51; 18/50 9=17/75; 18/51 9=18/26; 18/75 9=18/38;
    18/76 9=18/88; 18/90 9=18/95; 18/91 9=19/46; 18/99 9=19/50; 18/00 1=19/51 99=19/00 100=20/01 guessed`,
  dex: `3 1=4/01 100=4/00; 4 1=5/42 50=5/42 51=6/01 100=6/50 rebuilt; 5 1=6/51 50=6/00 51=7/01 100=7/50 rebuilt;
    6 1=7/51 50=7/00 51=8/42 100=8/42 rebuilt; 7,8 1=9/01 100=9/50; 9 1=9/51 100=9/00; 10 1=10/01 100=10/00;
    11 1=11/01 100=11/50; 12 1=11/51 100=11/00; 13 1=12/01 100=12/50; 14 1=12/51 100=12/00;
    15 1=13/42 33=13/42 34=14/42 66=14/42 67=15/42 100=15/42 rebuilt guessed; 16 1=16/01 100=16/50;
    17 1=16/51 50=16/00 51=17/01 100=17/50 rebuilt; 18 1=17/51 100=17/00; 19 1=18/01 100=18/00`,
  con: `3 1=6/01 100=6/00; 4 1=7/42 50=7/42 51=8/01 100=8/50 rebuilt; 5 1=8/51 100=8/00; 6 1=9/01 100=9/00;
    7,8 1=10/01 100=10/50; 9,10 1=10/51 100=10/00; 11,12 1=11/01 100=11/50 guessed; 13,14 1=11/51 100=11/00 guessed;
    15 1=12/42 50=12/42 51=13/42 100=13/42 rebuilt guessed; 16 1=14/42 50=14/42 51=15/42 100=15/42 rebuilt guessed;
    17 1=16/42 50=16/42 51=17/42 100=17/42 rebuilt guessed; 18 1=18/01 100=18/00`,
  int: "3 1=3/01; 18 100=18/00",
  wis: "12 37=12/37",
  cha: "9 50=9/50",
  com: "14 8=14/08",
};

describe.each(Object.entries(EDGES))("the edges of %s", (ability, rows) => {
  test.each(rows.split(";").map((row) => row.trim()))("%s", (row) => {
    const [olds, ...words] = row.split(" ");
    const marks = words.filter((word) => !word.includes("="));
    for (const old of olds.split(",")) {
      for (const [p, result] of words.filter((word) => word.includes("=")).map((word) => word.split("="))) {
        expect(converted(ability, old, p), `${old} with ${p}`).toBe([result, ...marks].join(" "));
      }
    }
  });
});

const upToHundred = Array.from({ length: 100 }, (_, index) => index + 1);
const scoresFrom3 = (top) => Array.from({ length: top - 2 }, (_, index) => [index + 3]);

test.each([
  ["str", [...scoresFrom3(18), ...upToHundred.map((percentile) => [18, percentile])]],
  ["dex", scoresFrom3(19)],
  ["con", scoresFrom3(18)],
])("over every %s and percentile, results are valid, and a better score is never worse", (ability, olds) => {
  const rows = new Tables().rows(ability);
  const ranges = olds.map(([old, exceptional]) => {
    const bands = bandsFor(rows, rankOf(old, exceptional));
    const results = (exceptional < 100 ? [exceptional] : upToHundred).flatMap((p) => {
      const row = bands.find((band) => p <= upTo(band));
      return (needsSecondRoll(row) ? upToHundred : [p]).map((last) => scoreBy(row, old, last));
    });
    const isValid = (score) => wholeOf(score) >= 3 && wholeOf(score) <= 20 && readScore(formatScore(score)) === score;
    expect([...new Set(results)].filter((score) => !isValid(score))).toEqual([]);
    return [Math.min(...results), Math.max(...results)];
  });
  for (const end of [0, 1])
    expect(ranges.map((range) => range[end])).toEqual(ranges.map((range) => range[end]).sort((a, b) => a - b));
});

test("a score that is off its chart is the GM's to enter", () => {
  const giant = subject({ abilities: { str: 19, con: 19 } });
  expect(openIds(worked(giant))).toEqual(expect.arrayContaining(["offChart/str/19", "offChart/con/19"]));
  expect(formatScore(worked(giant, { "offChart/str/19": "20/15" }).made.racialScores.str)).toBe("20/15");
});

test.each([
  ["grey elf", "dex", 10, "9/30"],
  ["grugach", "str", 10, "8/30"],
  ["wild elf", "com", 10, "9/30"],
  ["drow", "com", 10, "8/30"],
  ["dwarf", "con", 6, "9/30"],
  ["high elf", "dex", 10, "10/30"],
])("step 3: a %s's %s of %i becomes %s", (race, ability, old, expected) => {
  expect(converted(ability, old, 30, { race })).toBe(expected);
});

test("a new Comeliness is adjusted for Charisma and race once, and not again in step 3", () => {
  const answers = { "comeliness/3d6": "11", "p/com/1d100": "30" };
  expect(openIds(worked(subject({ race: "drow" }), answers))).toContain("charismaComeliness/10");
  const { made } = worked(subject({ race: "drow" }), { ...answers, "charismaComeliness/10": "1" });
  expect([formatScore(made.racialScores.com), made.marks.com]).toEqual(["10/30", ["disputed"]]);
});
