import { chanceToSucceed } from "../../rules/checks/opposed.ts";
import { d20Hit, d20Save } from "../../rules/combat/classic-odds.ts";
import type { Creature } from "../../rules/creatures/creature.ts";
import { message, signed, type Translate } from "../../shared/message.ts";

const REACH = 20;
/** The plot area within the 300 by 150 image. */
const PLOT = { left: 34, top: 8, width: 256, height: 120 };

/** Every probability with two d20s is a multiple of 0.25%, so two decimals are exact. */
export function percent(chance: number, t: Translate): string {
  return t(message("Odds.percent", { figure: Number((chance * 100).toFixed(2)) }));
}

/** Returns the opposed and classic chances at an edge. A D&D save is unopposed, so it is taken as difficulty 10. */
function chancesAt(test: "attack" | "save", edge: number, edition: Creature["edition"]): [number, number] {
  return test === "attack"
    ? [chanceToSucceed(edge, 0), d20Hit(edition, 9 - edge)]
    : [1 - chanceToSucceed(0, edge), d20Save(10 - edge)];
}

const xOf = (edge: number): number =>
  Math.round(10 * (PLOT.left + ((Math.max(-REACH, Math.min(REACH, edge)) + REACH) / (2 * REACH)) * PLOT.width)) / 10;
const yOf = (chance: number): number => Math.round(10 * (PLOT.top + (1 - chance) * PLOT.height)) / 10;

export interface Mark {
  side: string;
  edge: number;
}

/** The two curves, with a mark for each edge that this fight has. */
export function curveView(
  test: "attack" | "save",
  marks: readonly Mark[],
  edition: Creature["edition"],
  t: Translate,
): object {
  const points = Array.from({ length: 2 * REACH + 1 }, (_, index) => {
    const [opposed, classic] = chancesAt(test, index - REACH, edition);
    return { edge: index - REACH, opposed, classic };
  });
  const line = (which: "opposed" | "classic"): string[] => points.map((at) => `${xOf(at.edge)},${yOf(at[which])}`);
  const widest = points.reduce((a, b) => (Math.abs(b.opposed - b.classic) > Math.abs(a.opposed - a.classic) ? b : a));
  const figures = { opposed: percent(widest.opposed, t), classic: percent(widest.classic, t) };
  return {
    title: t(message(`Odds.curve.${test}`)),
    caption: t(message("Odds.widest", { edge: signed(widest.edge), ...figures })),
    opposed: line("opposed").join(" "),
    classic: line("classic").join(" "),
    gap: [...line("opposed"), ...line("classic").reverse()].join(" "),
    levels: [0, 0.25, 0.5, 0.75, 1].map((chance) => ({ y: yOf(chance), label: percent(chance, t) })),
    edges: [-20, -10, 0, 10, 20].map((edge) => ({ x: xOf(edge), label: edge === 0 ? "0" : signed(edge) })),
    marks: marks.map(({ side, edge }) => ({ side, x: xOf(edge), y: yOf(chancesAt(test, edge, edition)[0]) })),
  };
}
