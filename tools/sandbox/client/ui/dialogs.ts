import { asData, type Data } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/ownership.ts";
import type { RootName } from "../../shared/protocol.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { optionsFor } from "../applications/inputs.ts";
import { documentConfig } from "../core/config.ts";
import type { Document } from "../documents/document.ts";
import { users } from "../world/users.ts";
import { h } from "./dom.ts";
import { report } from "./notifications.ts";

export function formRow(label: string, control: HTMLElement, hint?: string): HTMLElement {
  control.id = `sandbox-${control.getAttribute("name") ?? ""}`;
  const fields = h("div", { class: "form-fields" }, control);
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    fields,
    hint && h("p", { class: "hint" }, hint),
  );
}

/** The dialog stays open until `act` has ended, well or badly. */
export function ask(
  title: string,
  rows: HTMLElement[],
  act: (values: Data, form: HTMLFormElement) => Promise<unknown>,
): Promise<unknown> {
  const callback = (_event: Event, { form }: { form: HTMLFormElement }): Promise<unknown> =>
    act(new FormDataExtended(form).object, form).catch(report);
  return DialogV2.prompt({
    window: { title },
    classes: ["sandbox-dialog"],
    content: h("div", {}, ...rows),
    ok: { callback },
  });
}

export function askToCreate(name: RootName): Promise<unknown> {
  const { documentClass, typeLabels } = documentConfig[name];
  const rows = [
    formRow("Name", h("input", { type: "text", name: "name", placeholder: `New ${name}`, autofocus: true })),
    ...(Object.keys(typeLabels).length > 0
      ? [formRow("Type", h("select", { name: "type" }, ...optionsFor(typeLabels, { localize: true })))]
      : []),
  ];
  return ask(`Create ${name}`, rows, (values) =>
    documentClass.create({ ...values, name: values.name || `New ${name}` }, { renderSheet: true }),
  );
}

export function askToImport(document: Document): Promise<unknown> {
  const row = formRow(
    "Source Data",
    h("input", { type: "file", name: "data", accept: ".json" }),
    "This replaces all that it now holds.",
  );
  return ask(`Import Data: ${document.name}`, [row], async (_values, form) => {
    const file = form.querySelector("input")?.files?.[0];
    if (!file) throw new Error("No file was chosen.");
    return document.importFromJSON(await file.text());
  });
}

export function askForOwnership(document: Document): Promise<unknown> {
  const levels = {
    [OWNERSHIP.NONE]: "None",
    [OWNERSHIP.LIMITED]: "Limited",
    [OWNERSHIP.OBSERVER]: "Observer",
    [OWNERSHIP.OWNER]: "Owner",
  };
  const rows = users.players.map((user) => {
    const options = optionsFor(levels, { selected: document.getUserLevel(user) });
    return formRow(user.name, h("select", { name: user.id, "data-dtype": "Number" }, ...options));
  });
  return ask(`Ownership: ${document.name}`, rows, (values) => document.update({ ownership: asData(values) }));
}
