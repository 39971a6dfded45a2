import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const SCRAPS = [
  ...Array.from(` \t\n\r,;:.|/\\-+*#()[]{}<>"'&%=_@!?$019adxAD½—’☐\xa0\0\ud800`),
  ...`__proto__ constructor toString 999999999999 -1 1e999 0d0 999d999 1-0 9-1 1/0 NaN null`.split(" "),
  ...`AC 5|HD 2|hp |#AT |D 1-6|Save F| or | and |1d6|1, |1/|1-|1 |a |A |Aa |a, |. |: |; |, |\n\n| \n|a\n|1\n|a:\n|- \
|(a)|**|<p>|<b>|<td>|</p>|<br>|&amp;|[[|@a[|+1 |x2|10'|1st |level |Spells: |Orc: AC 6; HD 1\n|,,|\t\t`.split("|"),
];
const ODD_VALUES: unknown[] = [
  null,
  true,
  0,
  -1,
  0.5,
  1e9,
  -1e9,
  1e308,
  "",
  [],
  {},
  [null],
  [[]],
  { toString: 0, valueOf: 0 },
];

/** Seeded edits to sound inputs. With a `runLength`, they put in long runs of one scrap, where patterns run away. */
export class Mutator {
  readonly #generator;

  constructor(
    seed: number,
    private readonly runLength = 0,
  ) {
    this.#generator = xoroshiro128plus(seed);
    this.#generator.jump();
  }

  below(end: number): number {
    return uniformInt(this.#generator, 0, Math.max(0, end - 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  text(seed: string): string {
    let text = seed;
    // From the end backwards, so that no edit lands in the run of another.
    const places = Array.from({ length: 1 + this.below(4) }, () => this.below(seed.length + 1)).sort((a, b) => b - a);
    for (const at of places) {
      const from = this.below(2) ? at : this.below(seed.length);
      const scrap = (this.below(3) > 0 ? "" : seed.slice(from, from + 1 + this.below(12))) || this.pick(SCRAPS);
      const times = this.runLength ? Math.ceil(this.runLength / scrap.length) : this.pick([0, 1, 1, 1, 2, 30]);
      text = text.slice(0, at) + scrap.repeat(times) + text.slice(at + this.pick([0, 0, 0, 1, 1, 4, 20]));
    }
    return text;
  }

  /** Stays valid JSON, so that the edits reach the readers behind the parser. */
  value(seed: unknown): unknown {
    if (this.below(30) === 0) return this.pick<unknown>(this.below(2) ? ODD_VALUES : SCRAPS);
    if (typeof seed === "string") return this.below(6) === 0 ? this.text(seed) : seed;
    if (Array.isArray(seed)) return seed.map((each) => this.value(each));
    if (typeof seed !== "object" || seed === null) return seed;
    const keyFor = (key: string): string => (this.below(60) === 0 ? this.pick(["__proto__", this.text(key)]) : key);
    return Object.fromEntries(Object.entries(seed).map(([key, each]) => [keyFor(key), this.value(each)]));
  }

  bytes(seed: Uint8Array): Uint8Array {
    const bytes = seed.slice(0, this.below(8) === 0 ? this.below(seed.length) : undefined);
    for (let edits = this.below(4); edits > 0; edits--) {
      const at = this.below(bytes.length);
      bytes.fill(this.pick([0, 127, 128, 255, this.below(256)]), at, at + this.pick([1, 1, 2, 4, 9]));
    }
    return bytes;
  }
}
