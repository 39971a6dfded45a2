import fc from "fast-check";
import { expect, it } from "vitest";
import { translate } from "../../src/cli/english.ts";
import { convertToSimgens } from "../../src/convert/index.ts";
import { readInputs } from "../../src/readers/index.ts";
import { oseActor } from "./reading.ts";

const SCRAPS =
  `Orc|AC |HD |hp |MV |#AT |D |Save |ML |Spells: |Gear: |THAC0 |F3|Elf 10|rank D|STR |0|1|12|999|1-6|2d4|1/2|\
120'|x| or |/|+|-|(|)|[|]|; |, |. |: |\n|*|sword|sleep`.split("|");
const scraps = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 30 }).map((parts) => parts.join(""));

const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), scraps);
const record = (keys: string) => fc.dictionary(fc.constantFrom(...keys.split(" ")), value);
const item = fc.record({
  name: scraps,
  type: fc.constantFrom("weapon", "armor", "spell", "ability", "item"),
  system: record("damage bonus lvl roll rollTarget type description"),
});
const system = fc.record({ hp: record("hd max value"), ac: record("value mod"), details: record("class level xp") });
const exported = fc
  .tuple(fc.constantFrom("character", "monster"), system, fc.array(item, { maxLength: 3 }))
  .map((parts) => JSON.stringify(oseActor(...parts)));

it.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ["bytes", fc.uint8Array()],
  ["JSON", fc.json()],
  ["scraps of stat blocks", scraps],
  ["a block with a garbled end", scraps.map((end) => `Orc: AC 6; HD 1; ${end}`)],
  ["an OSE actor with garbled fields", exported],
])("gives an actor that converts, or a problem with its cause, for any %s", (_, contents) => {
  const property = fc.property(contents, (content) => {
    const { actors, problems } = readInputs([{ file: "any", content }]);
    expect(actors.length + problems.length).toBeGreaterThan(0);
    expect(problems.map(({ message }) => message.id)).not.toContain("Problem.Unexpected");
    for (const actor of actors) {
      const { ac, thac0, hp, saves } = convertToSimgens(actor, { translate }).figures;
      expect([ac, thac0, ...hp, ...saves].every(Number.isFinite)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1981, numRuns: 300 });
});
