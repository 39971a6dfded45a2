import { arrival, type Visit } from "../../../rules/world/wandering.ts";
import { partyAmong } from "../../core/party.ts";
import type { MarkedPlace } from "./tables.ts";

/** Milliseconds to collect events for, since tokens that are dragged together each fire their own. */
const GATHERING = 200;

const gathering = new Map<string, string[]>();
const visits = new Map<string, Visit>();

/** Every client receives the event, but only the active GM's handles it. */
export async function onMoveIn(
  this: MarkedPlace & { parent: { uuid: string } },
  { data, region }: RegionDocument.RegionEvent,
): Promise<void> {
  if (!game.user.isActiveGM) return;
  const [token] = partyAmong([(data as { token: TokenDocument.Implementation }).token]);
  if (!token) return;
  const key = this.parent.uuid;
  if (gathering.get(key)?.push(token.uuid)) return;
  const entering = [token.uuid];
  gathering.set(key, entering);
  await new Promise((resolve) => setTimeout(resolve, GATHERING));
  gathering.delete(key);

  const inside = partyAmong(region.tokens).map(({ uuid }) => uuid);
  const { rolls, visit } = arrival(entering, inside, visits.get(key), Date.now());
  visits.set(key, visit);
  if (rolls) await (await import("./roll.ts")).checkPlace(this, region);
}
