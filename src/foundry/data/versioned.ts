import { repair, type Shape } from "../../model/migrations/repair.ts";
import { STEPS } from "../../model/migrations/steps.ts";
import { hasFormatVersion, latestVersion, upgrade, type Kind, type Stored } from "../../model/migrations/upgrade.ts";
import { text, whole } from "./fields.ts";

const { ArrayField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

/** The fields that every actor and item has. */
export const versionedSchema = () => ({
  formatVersion: whole(latestVersion(STEPS)),
  repairs: new ArrayField(new SchemaField({ path: text(), was: text() })),
});

function shapeOf(field: unknown): Shape {
  if (field instanceof NumberField) return { kind: "number", nullable: field.nullable };
  if (field instanceof StringField && Array.isArray(field.choices)) {
    return { kind: "choice", choices: field.choices, nullable: field.nullable };
  }
  if (field instanceof ArrayField || field instanceof TypedObjectField) {
    return { kind: "each", element: shapeOf(field.element) };
  }
  if (!(field instanceof SchemaField)) return { kind: "other" };
  const fields = Object.entries(field.fields as object).map(([key, inner]) => [key, shapeOf(inner)] as const);
  return { kind: "group", fields: Object.fromEntries(fields) };
}

const shapes = new WeakMap<object, Shape>();

/**
 * Upgrades and repairs stored data in memory, before Foundry prunes old keys or hides an invalid document. Foundry also
 * calls `migrateData` on partial updates. Those have no format version, and are left alone.
 */
export function bringUpToDate(source: Stored, kind: Kind, schema: object): void {
  if (!hasFormatVersion(source)) return;
  upgrade(source, kind, STEPS);
  const shape = shapes.get(schema) ?? shapeOf(schema);
  shapes.set(schema, shape);
  repair(source, shape);
}
