import { isAdvanced } from "../rules/creatures/adnd.ts";
import { keysOf } from "../shared/lists.ts";
import type { Edition } from "./actor.ts";
import { PRICES, type Price, type WareKey } from "./tables/prices.ts";

const BUNDLED = {
  arrows: /\barrows?\b/i,
  quarrels: /\b(?:quarrel|bolt)s?\b/i,
  heavyQuarrels: /\b(?:quarrel|bolt)s?\b/i,
  slingPellets: /\b(?:pellet|bullet|sling ?stone)s?\b/i,
  blowgunDarts: /\bblowgun darts?\b/i,
  ironSpikes: /\bspikes?\b/i,
  torch: /\btorch(?:es)?\b/i,
} satisfies Partial<Record<WareKey, RegExp>>;

/** Returns how many of this gear are sold together. Anything that costs 1 gp or more each is sold singly. */
export function bundleOf(name: string, each: number, edition: Edition): number {
  if (each >= 1) return 1;
  const keys = keysOf(BUNDLED).filter((key) => BUNDLED[key].test(name));
  const columns: (0 | 1)[] = isAdvanced(edition) ? [1, 0] : [0, 1];
  const bundles = columns
    .flatMap((column) => keys.map((key): Price | null => PRICES[key][column]))
    .filter((price) => typeof price === "object" && price !== null);
  // The price shows which edition's list the gear came from. The owner's edition is tried first.
  const listed = bundles.find(([cost, quantity]) => Math.abs(cost / quantity - each) < 0.0001);
  return (listed ?? bundles[0])?.[1] ?? 1;
}
