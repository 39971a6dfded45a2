import type { Roller } from "../rules/dice/dice.ts";

// prettier-ignore
const OPENINGS = [
  "Al", "Bal", "Bren", "Cal", "Cor", "Dar", "Ed", "Fen", "Gar", "Hal", "Is", "Jor", "Kel", "Lor", "Mar", "Nor", "Os",
  "Per", "Ran", "Sel", "Tam", "Ul", "Var", "Wen",
];
// prettier-ignore
const ENDINGS = [
  "a", "dric", "wyn", "ric", "ra", "mund", "ith", "en", "da", "wick", "ia", "gar", "lin", "ven", "eth", "ko", "sa", "dor",
  "mir", "ys",
];

export async function randomName(roll: Roller): Promise<string> {
  const pick = async (parts: string[]): Promise<string> => parts[(await roll(`1d${parts.length}`)) - 1] ?? "";
  return (await pick(OPENINGS)) + (await pick(ENDINGS));
}
