type Schema = foundry.data.fields.SchemaField.Any;

function isNullable(name: string, schema: Schema): boolean {
  return name.startsWith("system.") && Boolean(schema.getField(name.replace("system.", ""))?.nullable);
}

/** Restores the last value of a required number field that was emptied, to avoid a validation error. */
export function refillIfNeeded(input: HTMLInputElement, schema: Schema): void {
  if (input.type === "number" && input.value === "" && !isNullable(input.name, schema))
    input.value = input.defaultValue;
}

/** A drop-down list's empty choice is sent as "", which a field with fixed choices would refuse. */
export function blanksToNull({ object }: foundry.applications.ux.FormDataExtended, schema: Schema): void {
  for (const [name, value] of Object.entries(object)) if (value === "" && isNullable(name, schema)) object[name] = null;
}
