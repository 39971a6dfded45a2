import { expandObject } from "../../shared/objects.ts";
import { optionsFor, toFormGroup } from "../applications/inputs.ts";
import { documentConfig } from "../core/config.ts";
import type { Scene } from "../documents/scene.ts";
import { ask, formRow } from "./dialogs.ts";
import { h } from "./dom.ts";

const PLACE = { column: "Column", row: "Row", width: "Width", height: "Height" };

/** Marks a rectangle of squares, with one of the system's behaviours, whose form is drawn from its schema. */
export function askForRegion(scene: Scene): Promise<unknown> {
  const { dataModels, typeLabels } = documentConfig.RegionBehavior;
  const fields = h("div");
  const type = h("select", { name: "type" }, ...optionsFor(typeLabels, { localize: true }));
  const drawFields = (): void => {
    const own = [...(dataModels[type.value]?.schema.entries() ?? [])];
    fields.replaceChildren(...own.map(([, field]) => toFormGroup(field, { rootId: "sandbox" })));
  };
  type.addEventListener("change", drawFields);
  drawFields();
  const rows = [
    formRow("Name", h("input", { type: "text", name: "name", value: "Region" })),
    ...Object.entries(PLACE).map(([name, label]) => formRow(label, h("input", { type: "number", name, value: 1 }))),
    formRow("Behaviour", type),
    fields,
  ];
  return ask(`Mark a Region: ${scene.name}`, rows, (values) => {
    const { sceneX, sceneY, size } = scene.dimensions;
    const pixels = (name: keyof typeof PLACE): number => Number(values[name]) * size;
    const corner = { x: sceneX + pixels("column"), y: sceneY + pixels("row") };
    const shapes = [{ type: "rectangle", ...corner, width: pixels("width"), height: pixels("height") }];
    const behaviors = values.type ? [{ type: values.type, system: expandObject(values).system }] : [];
    return scene.createEmbeddedDocuments("Region", [{ name: values.name, shapes, behaviors }]);
  });
}
