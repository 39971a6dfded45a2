import { inEveryWindow } from "../core/compat.ts";
import { isAwaitingWriter } from "../core/writer/perform.ts";

const OURS = '[class^="simgens"], [class*=" simgens"]';
const CONTROLS = "button, a, [data-action]";
/** Steppers are meant to be clicked quickly, and the text editor's buttons are Foundry's. */
const EXEMPT = "[data-repeats], prose-mirror";
/** Milliseconds: the usual limit of a double click. */
const DOUBLE_CLICK = 500;

/** Returns the hotbar slot at `target` if its macro calls `game.simgens`, or else null. */
function ourHotbarSlot(target: Element): Element | null {
  const slot = target.closest<HTMLElement>("#hotbar [data-slot]");
  const macro = slot && game.macros.get(game.user.hotbar[Number(slot.dataset.slot)] ?? "");
  return macro?.command.includes("game.simgens.") ? slot : null;
}

function guardedControl(target: EventTarget | null): Element | null {
  // Avoids `instanceof`, because a popped-out window has its own DOM classes.
  if (!target || !("closest" in target)) return null;
  const control = (target as Element).closest(CONTROLS);
  return control?.closest(OURS) && !control.closest(EXEMPT) ? control : ourHotbarSlot(target as Element);
}

/** A redraw replaces a button's element, so a button is identified by its dataset and that of its row or card. */
function identityOf(control: Element): string {
  const holder = control.closest("[data-item-id], [data-message-id]");
  return JSON.stringify([control, holder].map((each) => (each as HTMLElement | null)?.dataset));
}

function guard(page: Window): void {
  let last = { control: "", at: -Infinity };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onClick = (event: MouseEvent): void => {
    const control = guardedControl(event.target);
    if (!control) return;
    const identity = identityOf(control);
    // `event.detail` counts only mouse clicks, so also catch a key or tap repeated while a request is pending.
    const isRepeated = identity === last.control && event.timeStamp - last.at < DOUBLE_CLICK && isAwaitingWriter();
    if (event.detail > 1 || isRepeated) swallow(event);
    else last = { control: identity, at: event.timeStamp };
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && guardedControl(event.target)) swallow(event);
  };
  page.addEventListener("click", onClick, { capture: true });
  page.addEventListener("keydown", onKey, { capture: true });
}

/** Makes a double click, or a held Enter key, count as one click on our controls. */
export function guardClicks(): void {
  inEveryWindow(guard);
}
