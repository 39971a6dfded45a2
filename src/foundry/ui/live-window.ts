import morphdom from "morphdom";
import { FormWindow } from "./form-window.ts";
import type { SkillFilter } from "./skill-filter.ts";

type Action<Window> = (this: Window, event: PointerEvent, target: HTMLElement) => Promise<void>;

/** Wraps a button's handler, so that clicks run one at a time and the window redraws after each. */
export function action<Window extends LiveWindow>(
  work: (window: Window, data: DOMStringMap) => unknown,
): Action<Window> {
  return function (_event, { dataset }) {
    return this.run(() => work(this, dataset));
  };
}

function isBeingTyped(element: HTMLElement): boolean {
  if (element !== element.ownerDocument.activeElement || element.matches("[type=checkbox], [type=radio]")) return false;
  const { value, defaultValue } = element as HTMLInputElement;
  return element.matches("input, textarea") && value !== defaultValue;
}

/**
 * A form with one part, `body`, that redraws on every keystroke. It patches the DOM, because Foundry's own render
 * replaces the part, which would lose the caret and any click in progress.
 */
export abstract class LiveWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { classes: ["simgens-live"] };

  declare static PARTS: { body: { template: string } };

  #work: Promise<unknown> = Promise.resolve();
  #drawing: Promise<void> | undefined;
  readonly #watched: (() => void)[] = [];

  /** Hooks that redraw the window while it is open. */
  protected readonly hooks: readonly Hooks.HookName[] = [];
  protected readonly skillFilter: SkillFilter | undefined;

  async run(work: () => unknown): Promise<void> {
    const done = this.#work.then(() => (this.rendered ? work() : undefined)).finally(() => this.refresh());
    this.#work = done.catch(() => undefined);
    await done;
  }

  async refresh(): Promise<void> {
    // Hooks come in bursts, as when twenty tokens are selected, and one drawing serves them all.
    await (this.#drawing ??= Promise.resolve().then(() => this.#draw()));
  }

  async #draw(): Promise<void> {
    this.#drawing = undefined;
    if (!this.rendered) return;
    const { template } = (this.constructor as typeof LiveWindow).PARTS.body;
    const html = await foundry.applications.handlebars.renderTemplate(template, { ...this.view(), rootId: this.id });
    const body = this.form?.querySelector<HTMLElement>(".window-content > *");
    if (!body) return;
    const hadFocus = body.contains(body.ownerDocument.activeElement);
    morphdom(body, html.trim(), {
      childrenOnly: true,
      onBeforeElUpdated(shown, next) {
        if (shown.matches("details")) next.toggleAttribute("open", shown.hasAttribute("open"));
        return !isBeingTyped(shown);
      },
    });
    this.skillFilter?.apply(this.element);
    // The focused control may have been removed by a change of page, so focus another.
    if (hadFocus && !body.contains(body.ownerDocument.activeElement)) {
      const fields = [
        ".page .open :is(input, select, textarea)",
        ".page :is(input, select, textarea, button)",
        ".primary",
      ];
      fields
        .map((selector) => body.querySelector<HTMLElement>(selector))
        .find(Boolean)
        ?.focus();
    }
  }

  protected onInput(_field: HTMLInputElement): void {
    void this.refresh();
  }

  /** Called when a field is left with a new value. It runs in the same queue as the buttons' handlers. */
  protected onChange?(field: HTMLInputElement): unknown;

  protected onSubmit(): Promise<void> {
    return Promise.resolve();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.skillFilter?.listen(this.element);
    // Redraws skip the field being typed in, so redraw when it loses focus to show its parsed value.
    this.element.addEventListener("focusout", ({ target }) => {
      if ((target as Element).matches("input")) setTimeout(() => void this.refresh());
    });
    this.element.addEventListener("change", ({ target }) => {
      if (this.onChange) void this.run(() => this.onChange?.(target as HTMLInputElement));
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.target as Element).matches("[type=search]")) event.preventDefault();
    });
    for (const hook of this.hooks) {
      const id = Hooks.on(hook, () => void this.refresh());
      this.#watched.push(() => {
        Hooks.off(hook, id);
      });
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const unwatch of this.#watched.splice(0)) unwatch();
  }
}

/** Opens the window, or brings an open one with the same id to the front, keeping its input. */
export async function showOnce(window: LiveWindow): Promise<void> {
  const open = foundry.applications.instances.get(window.id);
  if (open?.rendered) {
    open.bringToFront();
    if (open.minimized) await open.maximize();
  } else await window.render({ force: true });
}
