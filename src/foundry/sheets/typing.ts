/** Milliseconds. Long enough for the click that took the focus away to reach its button. */
const AFTER_BLUR = 300;

/**
 * Holds a sheet's redraws back while a field is being typed in. A redraw replaces the field, which would save half a
 * number and put the caret at its start.
 */
export class Typing {
  #field: Element | undefined;
  #isRedrawDue = false;

  listen(root: HTMLElement, redraw: () => unknown): void {
    root.addEventListener("input", ({ target }) => {
      const field = target as Element;
      this.#field = field.matches("input[type=text], input[type=number]") ? field : undefined;
    });
    const finish = (): void => {
      this.#field = undefined;
      if (this.#isRedrawDue) setTimeout(() => this.#isRedrawDue && redraw(), AFTER_BLUR);
    };
    for (const type of ["change", "focusout"]) root.addEventListener(type, finish, { capture: true });
  }

  /** Whether a redraw must wait. If so, it is made when the typing ends. */
  holdsRedraw(): boolean {
    return (this.#isRedrawDue = this.#field?.isConnected === true);
  }
}
