const OURS = ".simgens, .simgens-inline, .simgens-tools, .simgens-morale, .simgens-place-button, .simgens-print-button";
const PRESSES = [" ", "Enter"];

/**
 * Foundry takes Tab and Space for its own shortcuts, unless the focus is on a field, on a form's button, or on an
 * element marked `data-keyboard-focus`. So the keyboard would be trapped on a card's button or a folded section.
 */
export function keepKeyboardFocus(): void {
  // After a click on Apply, Space should still pause the game, and not press Undo.
  let cameByKeyboard = false;
  document.addEventListener("focusin", ({ target }) => {
    cameByKeyboard = target instanceof Element && target.matches(":focus-visible");
  });
  const mark = ({ target, key }: KeyboardEvent): void => {
    if (target instanceof Element && target.closest(OURS))
      target.toggleAttribute("data-keyboard-focus", key === "Tab" || (cameByKeyboard && PRESSES.includes(key)));
  };
  window.addEventListener("keydown", mark, { capture: true });
}
