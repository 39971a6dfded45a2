import type { Locator, Page } from "playwright-core";
import type { Area, RollMode, Seat, SidebarTab, Theme } from "../driver.ts";
import { messageOf, USERS, type UserKey } from "../shared/protocol.ts";

const named = (name: string): string => `[data-name=${JSON.stringify(name)}]`;

/** A seat worked through the sandbox's own page. */
export class SandboxSeat implements Seat {
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      // A failed request is listed below, with its address.
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
        this.errors.push(message.text());
      }
    });
    page.on("response", (response) => {
      if (response.status() >= 400) this.errors.push(`${response.status()} ${response.url()}`);
    });
    page.on("requestfailed", (request) => {
      const reason = request.failure()?.errorText;
      // Reloading, or redrawing an image, abandons requests.
      if (reason !== "net::ERR_ABORTED") this.errors.push(`${reason ?? "Failed"} ${request.url()}`);
    });
  }

  async enter(url: string): Promise<void> {
    await this.page.goto(url);
    const state = await this.page.locator("body[data-state]").getAttribute("data-state", { timeout: 60_000 });
    if (state !== "ready") throw new Error(`The system did not start:\n${this.errors.join("\n")}`);
  }

  reload(): Promise<void> {
    return this.enter(this.page.url());
  }

  leave(): Promise<void> {
    return this.page.close();
  }

  async openSidebar(tab: SidebarTab): Promise<Locator> {
    await this.page.locator(`#sidebar-tabs [data-tab=${tab}]`).dispatchEvent("click");
    return this.page.locator(`#${tab}`);
  }

  async runMacro(name: string): Promise<void> {
    await this.#withPackEntry(await this.#packOf("Macro", name), name, (entry) =>
      entry.getByRole("button", { name: "Execute" }).dispatchEvent("click"),
    );
    await this.openSidebar("chat");
  }

  async openSheet(actorName: string): Promise<Locator> {
    const entry = await this.#entry("actors", actorName);
    await entry.locator(".entry-name").click();
    await this.openSidebar("chat");
    return this.#sheet(await entry.getAttribute("data-uuid"));
  }

  async openTokenSheet(tokenName: string): Promise<Locator> {
    const token = this.tokens(tokenName).first();
    await token.dispatchEvent("dblclick");
    return this.#sheet(await token.getAttribute("data-actor-uuid"));
  }

  async openPack(packId: string): Promise<Locator> {
    const pack = `[data-pack=${JSON.stringify(packId)}]`;
    await this.page.locator(`#compendiums ${pack} .entry-name`).dispatchEvent("click");
    const window = this.page.locator(`.compendium-directory:has(${pack})`);
    await window.waitFor();
    return window;
  }

  openPackDocument(packId: string, name: string): Promise<Locator> {
    return this.#withPackEntry(packId, name, (entry) => this.#openEntry(entry));
  }

  async openJournal(entryName: string, pageName?: string): Promise<Locator> {
    const entry = this.page.locator(`#journal .directory-item${named(entryName)}`).first();
    const sheet = (await entry.count())
      ? await this.#openEntry(entry)
      : await this.openPackDocument(await this.#packOf("JournalEntry", entryName), entryName);
    await sheet
      .locator(`.toc .page${pageName === undefined ? "" : named(pageName)} > a`)
      .first()
      .click();
    await this.#idle();
    return sheet;
  }

  async followLink(within: Locator, label: string): Promise<Locator> {
    const link = within
      .locator("a.content-link")
      .and(within.getByText(label, { exact: true }))
      .first();
    if ((await link.getAttribute("data-link")) === null) throw new Error(`The link "${label}" is broken.`);
    return this.#openBy(link, "click");
  }

  async importAdventure(name: string): Promise<void> {
    const importer = await this.openPackDocument(await this.#packOf("Adventure", name), name);
    await importer.getByRole("button", { name: "Import Adventure" }).click();
    const overwrite = this.page.locator("dialog.adventure-overwrite [data-action=yes]");
    await overwrite.or(this.page.locator("body:not(:has(.adventure-importer))")).last().waitFor();
    if (await overwrite.count()) await overwrite.click();
    await importer.waitFor({ state: "detached" });
  }

  async viewScene(name: string, { activate = false } = {}): Promise<void> {
    const entry = this.page.locator(`#scenes .directory-item${named(name)}`).first();
    await entry.locator(activate ? "[aria-label=Activate]" : ".entry-name").dispatchEvent("click");
    await this.#idle();
  }

  doors(): Locator {
    return this.page.locator("#board button.door");
  }

  openNote(label: string): Promise<Locator> {
    return this.#openBy(this.page.locator(`#board .note${named(label)}`).first(), "dblclick");
  }

  async closeWindows(): Promise<void> {
    for (const button of await this.page.locator(".window-header [data-action=close]").elementHandles()) {
      await button.dispatchEvent("click");
    }
    await this.page.locator(".window-header").first().waitFor({ state: "detached" });
  }

  tokens(name?: string): Locator {
    return this.page.locator(`#board .token${name === undefined ? "" : named(name)}`);
  }

  // Events are sent straight to the tokens, since windows may cover them.
  async select(...tokenNames: string[]): Promise<void> {
    await this.page.locator("#board").dispatchEvent("click");
    for (const token of this.#each(tokenNames)) await token.dispatchEvent("click", { shiftKey: true });
  }

  async target(...tokenNames: string[]): Promise<void> {
    await this.page.locator("#board").dispatchEvent("contextmenu");
    for (const token of this.#each(tokenNames)) await token.dispatchEvent("contextmenu");
  }

  async moveToken(tokenName: string, column: number, row: number): Promise<void> {
    const token = this.tokens(tokenName).first();
    const to = await token.evaluate(
      (element, square) => {
        const read = (name: string): number => Number(getComputedStyle(element).getPropertyValue(name));
        const size = element.getBoundingClientRect().width / read("--w");
        return { clientX: (square.column - read("--x")) * size, clientY: (square.row - read("--y")) * size };
      },
      { column, row },
    );
    await token.dispatchEvent("pointerdown", { button: 0, clientX: 0, clientY: 0 });
    await token.dispatchEvent("pointermove", to);
    await token.dispatchEvent("pointerup", to);
    await this.#idle();
  }

  async markRegion(name: string, area: Area, behaviour: string, fields = {}): Promise<void> {
    const scene = (await this.page.locator("#board .scene").getAttribute("data-name")) ?? "";
    await (await this.openSidebar("scenes")).getByRole("button", { name: `Mark a Region: ${scene}` }).click();
    const dialog = this.page.locator(".sandbox-dialog");
    await dialog.getByLabel("Behaviour").selectOption({ label: behaviour });
    for (const [key, value] of Object.entries({ name, ...area }))
      await dialog.locator(`[name=${key}]`).fill(String(value));
    for (const [label, value] of Object.entries(fields))
      await dialog.getByLabel(label, { exact: true }).fill(String(value));
    await dialog.locator("[data-action=ok]").click();
    await dialog.waitFor({ state: "detached" });
    await this.openSidebar("chat");
  }

  async toggleHidden(...tokenNames: string[]): Promise<void> {
    await this.select(...tokenNames);
    await this.page.locator("#board").dispatchEvent("keydown", { key: "h" });
    await this.#idle();
  }

  toggleStatus(tokenName: string, id: string): Promise<void> {
    return this.#pressFor([tokenName], `#status-palette [data-status-id=${JSON.stringify(id)}]`);
  }

  async statusesOf(tokenName: string): Promise<string[]> {
    const lists = await this.tokens(tokenName)
      .first()
      .evaluate((token) => [...token.querySelectorAll<HTMLElement>(".effects img")].map((img) => img.dataset.statuses));
    return [...new Set(lists.flatMap((list) => JSON.parse(list ?? "[]") as string[]))].sort();
  }

  addToCombat(...tokenNames: string[]): Promise<void> {
    return this.#pressFor(tokenNames, "#combat [data-action=addSelected]");
  }

  tracker(): Locator {
    // One message to the page, so that it arrives ahead of whatever is done with the locator.
    this.page.evaluate(`document.querySelector("#sidebar-tabs [data-tab=combat]").click()`).catch((error: unknown) => {
      if (!this.page.isClosed()) this.errors.push(messageOf(error));
    });
    return this.page.locator("#combat");
  }

  dragToHotbar(source: Locator, slot: number): Promise<void> {
    return this.#drag(source, this.hotbarSlot(slot));
  }

  hotbarSlot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async dropOn(sheet: Locator, entryName: string): Promise<void> {
    const entry = this.page.locator(`#items .directory-item${named(entryName)}`).first();
    if (await entry.count()) await this.#drag(entry, sheet);
    else await this.dropFromPack(await this.#packOf("Item", entryName), entryName, sheet);
  }

  async dropFromPack(packId: string, name: string, target: Locator | { column: number; row: number }): Promise<void> {
    const scene = this.page.locator("#board .scene");
    await this.#withPackEntry(packId, name, async (entry) => {
      if (!("column" in target)) return this.#drag(entry, target);
      const point = await scene.evaluate((element, { column, row }) => {
        const { left, top, width } = element.getBoundingClientRect();
        const size = width / Number(getComputedStyle(element).getPropertyValue("--columns"));
        return { clientX: left + (column + 0.5) * size, clientY: top + (row + 0.5) * size };
      }, target);
      return this.#drag(entry, scene, point);
    });
  }

  async setRollMode(mode: RollMode): Promise<void> {
    await (await this.openSidebar("chat")).locator(`#roll-modes [data-mode=${mode}]`).click();
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.page.locator("#seat-theme").selectOption(theme);
  }

  async setLag(milliseconds: number): Promise<void> {
    await this.page.evaluate(`sandbox.setLag(${milliseconds})`);
  }

  async queueDice(...faces: number[]): Promise<void> {
    await this.page.evaluate(`sandbox.queueDice(${faces.join()})`);
  }

  async importData(actorName: string, jsonText: string): Promise<void> {
    const dialog = await this.#entryDialog(actorName, "Import Data");
    const file = { name: "actor.json", mimeType: "application/json", buffer: Buffer.from(jsonText) };
    await dialog.locator("input[type=file]").setInputFiles(file);
    await this.#confirm(dialog);
  }

  async giveActor(actorName: string, user: UserKey): Promise<void> {
    const dialog = await this.#entryDialog(actorName, "Ownership");
    await dialog.getByLabel(USERS[user].name).selectOption({ label: "Owner" });
    await this.#confirm(dialog);
  }

  cards(): Locator {
    return this.page.locator("#chat .chat-log > .chat-message");
  }

  lastCard(): Locator {
    return this.cards().last();
  }

  notifications(): Promise<string[]> {
    return this.page.locator("#notifications .notification p").allInnerTexts();
  }

  async #packOf(type: string, name: string): Promise<string> {
    const id = await this.page.evaluate<string | undefined>(
      `game.packs.find((pack) => pack.visible && pack.documentName === "${type}" && pack.index.getName(${JSON.stringify(name)}))?.collection`,
    );
    if (!id) throw new Error(`No compendium that this user can see has the ${type} "${name}".`);
    return id;
  }

  async #withPackEntry<T>(packId: string, name: string, use: (entry: Locator) => Promise<T>): Promise<T> {
    const window = await this.openPack(packId);
    const result = await use(window.locator(`.directory-item${named(name)}`).first());
    await window.locator("[data-action=close]").dispatchEvent("click");
    await window.waitFor({ state: "detached" });
    return result;
  }

  async #openEntry(entry: Locator): Promise<Locator> {
    await entry.locator(".entry-name").dispatchEvent("click");
    await this.#idle();
    return this.#sheet(await entry.getAttribute("data-uuid"));
  }

  /** A page opens in its entry's sheet. */
  async #openBy(control: Locator, event: string): Promise<Locator> {
    const uuid = await control.getAttribute("data-uuid");
    await control.dispatchEvent(event);
    await this.#idle();
    return this.#sheet(uuid?.replace(/\.JournalEntryPage\.\w+$/, "") ?? null);
  }

  #idle(): Promise<void> {
    return this.page.locator("body:not([data-busy])").waitFor({ state: "attached" });
  }

  /** Presses a button with these tokens selected, and then puts the selection back. */
  async #pressFor(tokenNames: string[], button: string): Promise<void> {
    const selected = await this.page.locator("#board .token.controlled").elementHandles();
    await this.select(...tokenNames);
    await this.page.locator(button).dispatchEvent("click");
    await this.#idle();
    await this.select();
    for (const token of selected) await token.dispatchEvent("click", { shiftKey: true });
  }

  async #drag(source: Locator, target: Locator, point = {}): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle("new DataTransfer()");
    // As in a browser, what is dragged is the nearest element that can be.
    await source
      .locator("xpath=ancestor-or-self::*[@draggable='true'][1]")
      .dispatchEvent("dragstart", { dataTransfer });
    for (const type of ["dragover", "drop"]) await target.dispatchEvent(type, { dataTransfer, ...point });
    await this.#idle();
  }

  #each(names: string[]): Locator[] {
    return names.map((name, index) => this.tokens(name).nth(names.slice(0, index).filter((n) => n === name).length));
  }

  async #entry(tab: SidebarTab, name: string): Promise<Locator> {
    return (await this.openSidebar(tab)).locator(`.directory-item${named(name)}`).first();
  }

  async #entryDialog(actorName: string, control: string): Promise<Locator> {
    await (await this.#entry("actors", actorName)).getByRole("button", { name: control }).click();
    await this.openSidebar("chat");
    return this.page.locator("dialog.sandbox-dialog");
  }

  async #confirm(dialog: Locator): Promise<void> {
    await dialog.locator("[data-action=ok]").click();
    await dialog.waitFor({ state: "detached" });
  }

  async #sheet(uuid: string | null): Promise<Locator> {
    const sheet = this.page.locator(`.application[data-sandbox-document="${uuid ?? ""}"]`);
    await sheet.waitFor().catch((cause: unknown) => {
      throw new Error(`The sheet did not open.\n${this.errors.join("\n")}`, { cause });
    });
    return sheet;
  }
}
