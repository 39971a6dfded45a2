import type { Traits } from "../../rules/creatures/traits.ts";
import { memoize } from "../../shared/memoize.ts";
import { words } from "../names.ts";

export type KindTraits = Partial<Pick<Traits, "needs" | "regeneration" | "turnsAs">>;

const SILVER: KindTraits = { needs: "silver" };

/** Traits that these monsters have in both editions, and that stat blocks leave unstated. */
const KINDS: Record<string, KindTraits> = {
  skeleton: { turnsAs: "skeleton" },
  zombie: { turnsAs: "zombie" },
  ghoul: { turnsAs: "ghoul" },
  wight: { turnsAs: "wight", needs: "silver" },
  wraith: { turnsAs: "wraith", needs: "silver" },
  mummy: { turnsAs: "mummy", needs: "magic" },
  spectre: { turnsAs: "spectre", needs: "magic" },
  specter: { turnsAs: "spectre", needs: "magic" },
  vampire: { turnsAs: "vampire", needs: "magic", regeneration: 3 },
  lich: { turnsAs: "lich", needs: "magic" },
  ghost: { turnsAs: "hitDice" },
  ghast: { turnsAs: "hitDice" },
  gargoyle: { needs: "magic" },
  troll: { regeneration: 3 },
  lycanthrope: SILVER,
  wererat: SILVER,
  werewolf: SILVER,
  wereboar: SILVER,
  weretiger: SILVER,
  werebear: SILVER,
};

/** These are everyday words too, so they count only as the whole name: a water spirit is not undead. */
const RC_UNDEAD = ["phantom", "haunt", "spirit", "nightshade"] as const;
const RANK = /^(?:warrior|guard|archer|soldier|knight|lord|king|queen|chief|chieftain|leader|champion|\d+)$/;

function singular(word: string): string {
  return word
    .replace(/(?<=mumm)ies$/, "y")
    .replace(/(?<=wol)ves$/, "f")
    .replace(/(?<=ch)es$|(?<!s)s$/, "");
}

const mainWords = memoize((name): readonly string[] => {
  const [main = ""] = name.split(/[,(]| of | the /i);
  return words(main).map(singular);
});

/** The noun that says what a creature is: a "vampire bat" and a "Bat, Giant Vampire" are bats. */
export function kindOf(name: string): string {
  return mainWords(name).findLast((word) => !RANK.test(word)) ?? "";
}

export function traitsOfKind(name: string): KindTraits {
  const kind = kindOf(name);
  const listed = Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
  const rcUndead = RC_UNDEAD.find((undead) => undead === mainWords(name).join(" "));
  const isUndead = /^(?:undead|skeletal|zombie) /i.test(name) || kind === "undead";
  return listed ?? (rcUndead ? { turnsAs: rcUndead } : isUndead ? { turnsAs: "hitDice" } : {});
}
