import { inEveryWindow } from "../core/compat.ts";
import { isAwaitingWriter } from "../core/writer/perform.ts";

const OURS = '[class^="simgens"], [class*=" simgens"]';
const CONTROLS = "button, a, [data-action]";
/** Steppers are meant to be clicked quickly, and the text editor's buttons are Foundry's. */
const EXEMPT = "[data-repeats], prose-mirror";
/** Milliseconds: the usual limit of a double click. */
const DOUBLE_CLICK = 500;

/** A shortcut that was made by dragging something from a sheet. */
function ourHotbarSlot(target: Element): Element | null {
  const slot = target.closest<HTMLElement>("#hotbar [data-slot]");
  const macro = slot && game.macros.get(game.user.hotbar[Number(slot.dataset.slot)] ?? "");
  return macro?.command.includes("game.simgens.") ? slot : null;
}

function guardedControl(target: EventTarget | null): Element | null {
  // Not `instanceof`: a window that is popped out has classes of its own.
  if (!target || !("closest" in target)) return null;
  const control = (target as Element).closest(CONTROLS);
  return control?.closest(OURS) && !control.closest(EXEMPT) ? control : ourHotbarSlot(target as Element);
}

/** A redrawn button is another element, so it is known by its data, and by that of its row or card. */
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
    // The browser counts only a mouse's clicks, and a key or a finger is pressed again when the answer is slow.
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

/** One click is one action, on every control of ours: a double click, or Enter held down, counts once. */
export function guardClicks(): void {
  inEveryWindow(guard);
}
