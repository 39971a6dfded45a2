import { averageHitPoints, hitPointDice } from "../../../classic/hit-dice.ts";
import type { Encounter } from "../../../gm/encounter.ts";
import type { Point } from "../../../importing/layout.ts";
import { MOST_TOKENS, type Roster } from "../../../importing/roster.ts";
import { message } from "../../../shared/message.ts";
import { isOnLevelInView, updateByPath } from "../../core/compat.ts";
import { notify } from "../../core/i18n.ts";
import { partyAmong } from "../../core/party.ts";
import { inTurn } from "../../core/queue.ts";
import { centreOf } from "../../core/world.ts";
import { placeTokens, sceneForTokens } from "../importing/place.ts";
import { singular } from "../importing/singular.ts";

/** A token needs an actor of the world, so a compendium's is imported, the first time only. */
async function worldActor(uuid: string): Promise<Actor.Implementation | undefined> {
  const copy = game.actors.find(({ _stats }) => _stats.compendiumSource === uuid);
  const found: unknown = copy ?? (await fromUuid(uuid));
  if (!(found instanceof Actor.implementation)) return undefined;
  if (!found.pack) return found;
  const source = game.actors.fromCompendium(found, { clearFolder: true });
  return Actor.implementation.create(source as Actor.CreateData);
}

/** Hit points are rolled, unless they were printed or set by the GM. */
function rosterOf(actor: Actor.Implementation, count: number): Roster {
  const imported = actor.flags.simgens?.roster;
  const hitDice = actor.isOfType("monster") ? actor.system.hitDice : undefined;
  const dice = hitDice ? { formula: hitPointDice(hitDice), average: averageHitPoints(hitDice) } : null;
  const name = singular(actor.name);
  if (!imported) return { count, name, hp: [], dice };
  const forTheRest =
    imported.hp.length > 1 && dice ? { ...dice, average: actor.toRecord(null)?.system.hp.max ?? 0 } : null;
  return { count, name, hp: imported.hp, dice: imported.dice ?? forTheRest };
}

/** The token nearest their middle, which unlike the middle itself is sure to be in a room. */
function middleOf(tokens: Iterable<TokenDocument.Implementation>): Point | undefined {
  const points = [...tokens].filter(isOnLevelInView).map(centreOf);
  const apart = ({ x, y }: Point): number =>
    points.reduce((sum, other) => sum + Math.hypot(other.x - x, other.y - y), 0);
  return points.toSorted((a, b) => apart(a) - apart(b))[0];
}

/** Beside those of the party who are in the region, or in its middle once they have left. */
function meetingPoint(scene: Scene.Implementation, region?: RegionDocument.Implementation): Point | undefined {
  if (!region?.shapes.length) return middleOf(partyAmong(scene.tokens));
  const { x, y, width, height } = region.bounds;
  return middleOf(partyAmong(region.tokens)) ?? { x: x + width / 2, y: y + height / 2 };
}

async function place({ actor: link, name, count, sceneId, regionId }: Encounter): Promise<number> {
  const [scene, met] = [sceneForTokens(), game.scenes.get(sceneId)];
  if (!scene || (met && met !== scene)) {
    notify("warn", met ? message("Wandering.elsewhere", { scene: met.name }) : message("Import.noScene"));
    return 0;
  }
  const actor = link && (await worldActor(link.uuid));
  if (!actor) {
    notify("warn", message("Wandering.noActor", { name }));
    return 0;
  }
  const roster = rosterOf(actor, Math.min(count ?? 1, MOST_TOKENS));
  const region = scene.regions.get(regionId);
  // They are hard to find while hidden, and surprise is rolled against those selected.
  return placeTokens([actor], { hidden: true, roster, near: meetingPoint(scene, region), region, selects: true });
}

/** The card is read in turn, so a second click finds what the first one placed. */
export function placeEncounter(card: ChatMessage.Implementation): Promise<void> {
  return inTurn(async () => {
    const { encounter } = card;
    if (!encounter || encounter.placed > 0) return;
    const placed = await place(encounter);
    if (placed > 0) await updateByPath(card, { "system.placed": placed });
  });
}
