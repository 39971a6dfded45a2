// fvtt-types 13 and 14, client/helpers/interaction/keyboard-manager: `hasFocus`.
function hasFocus(element: HTMLElement): boolean {
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus === "false") return false;
  if (keyboardFocus === "" || keyboardFocus === "true") return true;
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** foundryvtt#8654: core's shortcuts swallow Tab and Space. Here they do so only in what a system draws. */
export function startKeyboard(): void {
  window.addEventListener("keydown", (event) => {
    const { activeElement } = document;
    if (!(activeElement instanceof HTMLElement) || !activeElement.closest(".window-content, .message-content")) return;
    if ((event.key === "Tab" || event.key === " ") && !hasFocus(activeElement)) event.preventDefault();
  });
}
