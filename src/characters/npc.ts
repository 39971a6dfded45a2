import type { Edition } from "../classic/actor.ts";
import { basicClass } from "../classic/classes.ts";
import { raceNamed } from "../classic/races.ts";
import { LEAST_SCORES, PRIME_REQUISITES, type Scores } from "../classic/tables/requirements.ts";
import { similarClass } from "../convert/professions.ts";
import type { ConversionSettings } from "../convert/settings.ts";
import type { ItemSource } from "../model/stored.ts";
import { ABILITIES } from "../rules/creatures/abilities.ts";
import { highestLevel } from "../rules/creatures/advancement.ts";
import type { Roller } from "../rules/dice/dice.ts";
import { build, type Built } from "./build.ts";
import { usualPurchases } from "./buying.ts";
import { hasExceptionalStrength, inEdition, newDraft, type Draft } from "./draft.ts";
import { randomName } from "./names.ts";
import type { NpcRequest } from "./npc-request.ts";
import { withRoll } from "./rolls.ts";
import { usualKit } from "./shopping.ts";
import { castingsOf, usualSpells } from "./spell-picks.ts";

const MAGIC_PERCENT_A_LEVEL = 5;
const LEVELS_A_PLUS = 8;
/** The lowest budget in gold, so that an NPC can afford arms even after a poor roll. */
const LEAST_BUDGET = 100;

export function draftFor({ classes, race }: NpcRequest, edition: Edition): Draft {
  const named = classes.map(({ name, level }) => ({ name: similarClass(name) ?? "fighter", level }));
  return inEdition({ ...newDraft(), race: raceNamed(race ?? "") ?? "human", classes: named }, edition);
}

/** Whether the edition has no such character, so that another is made in its place. */
export function isSubstituted(request: NpcRequest, edition: Edition): boolean {
  const { race, classes } = draftFor(request, edition);
  const names = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);
  const hasRace = [race, ...names(classes)].includes(request.race ?? race);
  return !hasRace || names(classes).join() !== names(request.classes).join();
}

/** Swaps the best score into the prime requisite, and raises scores to the class's minimums. */
function suited({ edition, classes, abilities }: Draft): Scores {
  const scores = { ...abilities };
  const prime = PRIME_REQUISITES[basicClass(classes[0]?.name ?? "fighter")];
  const best = ABILITIES.reduce((a, b) => ((scores[b] ?? 0) > (scores[a] ?? 0) ? b : a));
  [scores[prime], scores[best]] = [scores[best], scores[prime]];
  for (const key of ABILITIES) {
    scores[key] = Math.max(scores[key] ?? 0, ...classes.map(({ name }) => LEAST_SCORES[edition][name]?.[key] ?? 0));
  }
  return scores;
}

/** Fills in whatever choices are left: skills, kit and spells. */
export function withUsualChoices(draft: Draft, settings: ConversionSettings, budget?: number): Draft {
  const { system } = build(draft, settings).actor;
  const chosen = { bought: usualPurchases(draft, system), spells: usualSpells(draft, castingsOf(system)) };
  return { ...draft, ...chosen, cart: usualKit(draft, budget) };
}

function withPlus<Item extends ItemSource>(item: Item, bonus: number): Item {
  return { ...item, name: `${item.name} +${bonus}`, system: { ...item.system, bonus, cost: null } };
}

async function enchanted(built: Built, level: number, roll: Roller): Promise<Built> {
  const plus = Math.ceil(level / LEVELS_A_PLUS);
  const items = [...built.actor.items];
  for (const type of ["weapon", "armor"]) {
    const index = items.findIndex((item) => item.type === type);
    const item = items[index];
    if (!item || (await roll("1d100")) > MAGIC_PERCENT_A_LEVEL * level) continue;
    items[index] = withPlus(item, plus);
  }
  return { ...built, actor: { ...built.actor, items } };
}

/** Makes a complete NPC, with rolled scores, equipment, skills and spells. */
export async function makeNpc(
  request: NpcRequest,
  edition: Edition,
  settings: ConversionSettings,
  roll: Roller,
): Promise<Built> {
  let draft = await withRoll("abilities", draftFor(request, edition), roll);
  draft = { ...draft, abilities: suited(draft), name: await randomName(roll), ownsCart: true };
  draft.exceptionalStrength = hasExceptionalStrength(draft) ? await roll("1d100") : null;
  for (const what of ["hp", "gold", "points"] as const) draft = await withRoll(what, draft, roll);
  const level = highestLevel(draft.classes);
  const budget = Math.max(draft.gold ?? 0, LEAST_BUDGET) * Math.max(1, level);
  draft = { ...withUsualChoices(draft, settings, budget), gold: Math.round(((draft.gold ?? 0) * level) / 10) };
  const morale = edition === "adnd2e" ? 13 : 8;
  return enchanted(build(draft, settings, { morale, token: { disposition: 0 } }), level, roll);
}
