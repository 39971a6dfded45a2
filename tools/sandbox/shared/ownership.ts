import { asData, getProperty, type Data } from "./objects.ts";
import { PACK_SETTING, type Pack } from "./protocol.ts";

// fvtt-types 13, common/constants.
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export function levelIn(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? OWNERSHIP.NONE);
}

// fvtt-types 13, compendium-collection: packs are locked by default, except a world's own.
export function isLocked(pack: Pack, settings: Data): boolean {
  return Boolean(getProperty(asData(settings[PACK_SETTING])[pack.id], "locked") ?? pack.packageType !== "world");
}

/** What a player may change in a combat, and in a combatant that they own. */
export const PLAYER_FIELDS = {
  // Nimble-Co/FoundryVTT-Nimble#853, yearzero-combat-fvtt#85: the turn and the round, but no flags. foundryvtt#10501.
  Combat: ["_id", "round", "turn", "combatants"],
  // foundryvtt#10501: `initiative`. cosmere-rpg#391: `flags`, but not `system` as of v12. Assumed: `defeated`, and no more.
  Combatant: ["_id", "initiative", "defeated", "flags"],
};

export const changesOnly = (changes: Data, fields: string[]): boolean =>
  Object.keys(changes).every((key) => fields.includes(key.replace(/^[-=]=/, "").split(".")[0] ?? ""));

// fvtt-types 13, common/constants: WALL_DOOR_TYPES and WALL_DOOR_STATES.
export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 } as const;
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 } as const;

/** Assumed: a player may open and close a plain door that is not locked, and change nothing else of a wall. */
export const mayWorkDoor = (wall: Data, changes: Data): boolean =>
  changesOnly(changes, ["_id", "ds"]) &&
  wall.door === DOOR_TYPES.DOOR &&
  ![wall.ds, changes.ds].includes(DOOR_STATES.LOCKED);

/** fvtt-types 14, common/packages/base-package: a pack's ownership is by role, and `{}` hides it even from a GM. */
export function packLevel({ ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } }: Pack, isGM: boolean): number {
  const roles = isGM ? ["PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER"] : ["PLAYER"];
  const levels: Record<string, number | undefined> = OWNERSHIP;
  return Math.max(OWNERSHIP.NONE, ...roles.map((role) => levels[ownership[role] ?? ""] ?? OWNERSHIP.NONE));
}

/** fvtt-types 13, client/documents/journal-entry-page: a page inherits its entry's ownership unless it has its own. */
export function pageLevel(page: Data | undefined, entry: Data | undefined, userId: string): number {
  const own = levelIn({ default: OWNERSHIP.INHERIT, ...asData(page?.ownership) }, userId);
  return own === OWNERSHIP.INHERIT ? levelIn(entry?.ownership, userId) : own;
}
