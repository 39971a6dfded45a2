import type { Locator, Page } from "playwright-core";
import { launchBrowser } from "../browser.ts";
import { SandboxSeat } from "./host/seat.ts";
import { startSandbox, type SandboxOptions, type WorldData } from "./server.ts";
import type { UserKey } from "./shared/protocol.ts";

export { USERS } from "./shared/protocol.ts";
export type { Generation, UserKey, WorldData } from "./shared/protocol.ts";

export type Area = Record<"column" | "row" | "width" | "height", number>;
export type Theme = "light" | "dark";
export type RollMode = "public" | "gm" | "blind" | "self";
export type SidebarTab =
  "chat" | "combat" | "scenes" | "actors" | "items" | "journal" | "tables" | "compendiums" | "settings";

/** One user's tab. Documents and tokens are found by their exact name; of several with one name, the first. */
export interface Seat {
  readonly page: Page;
  /** Uncaught errors, console errors and failed requests so far. */
  readonly errors: string[];
  /** Starts a macro from a compendium, and does not wait for it to end. */
  runMacro(name: string): Promise<void>;
  openSidebar(tab: SidebarTab): Promise<Locator>;
  openSheet(actorName: string): Promise<Locator>;
  openTokenSheet(tokenName: string): Promise<Locator>;
  /** Opens a compendium's window. A pack is named by its id, such as `my-system.monsters`. */
  openPack(packId: string): Promise<Locator>;
  /** Opens the sheet of a document in a compendium, and closes the compendium's window. */
  openPackDocument(packId: string, name: string): Promise<Locator>;
  /** Opens an entry of the Journal tab, or else of a compendium, at a page or at its first. */
  openJournal(entryName: string, pageName?: string): Promise<Locator>;
  /** Clicks the content link with this text, and gives the sheet that opens. Rejects if the link is broken. */
  followLink(within: Locator, label: string): Promise<Locator>;
  /** Imports all of an adventure from a compendium, agreeing to overwrite what the world already has of it. */
  importAdventure(name: string): Promise<void>;
  /** As the GM, views a scene in this tab, or activates it for everyone. */
  viewScene(name: string, options?: { activate?: boolean }): Promise<void>;
  /** As the GM, marks squares of the scene in view. `fields` fills the behaviour's form, by label. */
  markRegion(name: string, area: Area, behaviour: string, fields?: Record<string, string | number>): Promise<void>;
  /** The doors that this user can see, in the scene's order, with `data-state` closed, open or locked. Click to work one. */
  doors(): Locator;
  /** Opens the map note with this label, and gives its journal sheet. */
  openNote(label: string): Promise<Locator>;
  /** Drops a compendium's entry on a sheet, a sidebar tab or a square. Only for a sheet does it not wait for the write. */
  dropFromPack(packId: string, name: string, target: Locator | { column: number; row: number }): Promise<void>;
  closeWindows(): Promise<void>;
  /** The tokens drawn on the scene, or those of one name. */
  tokens(name?: string): Locator;
  /** Selects these tokens and no others. A name given twice means the first two of that name. */
  select(...tokenNames: string[]): Promise<void>;
  /** Targets these tokens and no others, named as for `select`. */
  target(...tokenNames: string[]): Promise<void>;
  /** Drags a token that this user owns to a square. The scene's top left square is column 0, row 0. */
  moveToken(tokenName: string, column: number, row: number): Promise<void>;
  /** As the GM, hides or shows each of these tokens, named as for `select`. They are left selected. */
  toggleHidden(...tokenNames: string[]): Promise<void>;
  /** Toggles a status on a token that this user owns. The selection is left as it was. */
  toggleStatus(tokenName: string, id: string): Promise<void>;
  /** The sorted ids of the statuses whose icons the token now shows, the overlay included. */
  statusesOf(tokenName: string): Promise<string[]>;
  /** Adds tokens, named as for `select`, to the combat, which a GM creates if need be. The selection is left as it was. */
  addToCombat(...tokenNames: string[]): Promise<void>;
  /** The combat tracker. Its tab opens before anything else is done with the page, and hides the chat. */
  tracker(): Locator;
  /** Drops something draggable on a slot from 1 to 10, and does not wait for what the system does about it. */
  dragToHotbar(source: Locator, slot: number): Promise<void>;
  /** A slot, which has the class `full` and its macro's name as its label once it is filled. Click it to run it. */
  hotbarSlot(slot: number): Locator;
  /** Drops an entry of the Items tab, or else of a compendium, on a sheet, and does not wait for the result. */
  dropOn(sheet: Locator, entryName: string): Promise<void>;
  setRollMode(mode: RollMode): Promise<void>;
  setTheme(theme: Theme): Promise<void>;
  /** Delays all that this tab sends by so many milliseconds, until it is reloaded. */
  setLag(milliseconds: number): Promise<void>;
  /** The next dice rolled in this tab show these results. */
  queueDice(...faces: number[]): Promise<void>;
  /** Uses Import Data on an actor, and waits until it has succeeded or failed. */
  importData(actorName: string, jsonText: string): Promise<void>;
  /** As the GM, makes a player an owner of an actor. */
  giveActor(actorName: string, user: UserKey): Promise<void>;
  cards(): Locator;
  lastCard(): Locator;
  /** The text of the notifications now showing. */
  notifications(): Promise<string[]>;
  reload(): Promise<void>;
  leave(): Promise<void>;
}

/** What the end-to-end tests know of the program that runs the system. */
export interface Host {
  join(user: UserKey, options?: { theme?: Theme }): Promise<Seat>;
  snapshot(): WorldData;
  close(): Promise<void>;
}

export async function openHost(options: Omit<SandboxOptions, "port">): Promise<Host> {
  const sandbox = await startSandbox(options);
  const browser = await launchBrowser().catch(async (error: unknown) => {
    await sandbox.close();
    throw error;
  });
  let seed = 0;
  return {
    async join(user, { theme = "light" } = {}) {
      const seat = new SandboxSeat(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
      await seat.enter(`${sandbox.url}?user=${user}&theme=${theme}&seed=${++seed}`);
      return seat;
    },
    snapshot: () => sandbox.snapshot(),
    async close() {
      await browser.close();
      await sandbox.close();
    },
  };
}
