import { sanitize } from "../../shared/sanitize.ts";
import { h, iconButton, withHTML } from "../ui/dom.ts";
import { enrichers } from "./text-editor.ts";

/** fvtt-types 13, client/applications/elements/form-element: a custom element that a form treats as an input. */
abstract class FormElement extends HTMLElement {
  static formAssociated = true;
  #isDrawn = false;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.getAttribute("value") ?? "";
  }

  set value(value: string) {
    this.setAttribute("value", value);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
    for (const control of this.querySelectorAll("input, button")) control.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (!this.#isDrawn) this.draw();
    this.#isDrawn = true;
  }

  protected abstract draw(): void;
}

/** fvtt-types 13, client/applications/elements/prosemirror-editor. Here it is editable HTML with a Save button. */
class ProseMirror extends FormElement {
  protected draw(): void {
    if (this.hasAttribute("toggled") || this.disabled) this.#show(this.innerHTML);
    else this.#edit();
  }

  #show(html: string): void {
    const edit = (): void => {
      this.#edit().focus();
    };
    const toggle = iconButton("Edit", "pen-to-square", { disabled: this.disabled, onclick: edit });
    toggle.classList.add("toggle");
    this.#fill("inactive", withHTML(h("div", { class: "editor-content" }), html), toggle);
  }

  #edit(): HTMLElement {
    const attributes = {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      role: "textbox",
      "aria-label": this.ariaLabel ?? "Text",
    };
    const content = withHTML(h("div", attributes), sanitize(this.value));
    const save = (): void => {
      if (this.hasAttribute("toggled")) this.#show(content.innerHTML);
      this.value = content.innerHTML;
    };
    const menu = h("menu", { class: "editor-menu" }, h("li", {}, iconButton("Save", "floppy-disk", { onclick: save })));
    this.#fill("active", menu, h("div", { class: "editor-container" }, content));
    return content;
  }

  #fill(state: "active" | "inactive", ...children: HTMLElement[]): void {
    this.classList.remove("active", "inactive");
    this.classList.add("editor", "prosemirror", state);
    this.replaceChildren(...children);
  }
}

/** fvtt-types 13, client/applications/elements/range-picker. */
class RangePicker extends FormElement {
  readonly type = "range";

  protected draw(): void {
    const limits = Object.fromEntries(["min", "max", "step", "value"].map((name) => [name, this.getAttribute(name)]));
    const onchange = (event: Event): void => {
      event.stopPropagation();
      const { value } = event.target as HTMLInputElement;
      for (const input of inputs) input.value = value;
      this.value = value;
    };
    const inputs = ["range", "number"].map((type) =>
      h("input", { type, ...limits, disabled: this.disabled, onchange }),
    );
    this.replaceChildren(...inputs);
  }
}

/** fvtt-types 14, client/applications/elements/enriched-content: it calls `onRender` whenever it joins the page. */
class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function defineElements(): void {
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("prose-mirror", ProseMirror);
  customElements.define("range-picker", RangePicker);
}
