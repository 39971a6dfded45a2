import type { Stored } from "./upgrade.ts";

/** As much of a schema as a repair needs. */
export type Shape =
  | { kind: "number"; nullable: boolean }
  | { kind: "choice"; choices: readonly unknown[]; nullable: boolean }
  | { kind: "group"; fields: Readonly<Record<string, Shape>> }
  | { kind: "each"; element: Shape }
  | { kind: "other" };

export interface Repair {
  path: string;
  /** The original value, kept so that nothing is lost. */
  was: string;
}

function isObject(value: unknown): value is Stored {
  return typeof value === "object" && value !== null;
}

function fits(value: unknown, shape: Shape & { nullable: boolean }): boolean {
  if (value === null || value === "") return shape.nullable;
  if (shape.kind === "choice") return shape.choices.includes(value);
  return (typeof value === "number" || typeof value === "string") && Number.isFinite(Number(value));
}

function repairIn(holder: Stored, key: string, shape: Shape, path: string): Repair[] {
  const value = holder[key];
  if (value === undefined || shape.kind === "other") return [];
  if (shape.kind === "group" || shape.kind === "each") {
    if (!isObject(value)) return [];
    const inner = (name: string): Shape | undefined => (shape.kind === "each" ? shape.element : shape.fields[name]);
    return Object.keys(value).flatMap((name) =>
      repairIn(value, name, inner(name) ?? { kind: "other" }, path ? `${path}.${name}` : name),
    );
  }
  if (fits(value, shape)) return [];
  // Keep a leading number, as in "12 (was 14)". Delete any other value, so that the field's default applies.
  const leading = shape.kind === "number" && typeof value === "string" ? Number.parseFloat(value) : Number.NaN;
  if (Number.isFinite(leading)) holder[key] = leading;
  else Reflect.deleteProperty(holder, key);
  return [{ path, was: typeof value === "string" ? value : JSON.stringify(value) }];
}

/** Mends, in place, the values that would make Foundry hide the document, and lists them in `repairs`. */
export function repair(system: Stored, shape: Shape): void {
  const repairs = repairIn({ system }, "system", shape, "");
  if (repairs.length === 0) return;
  const earlier: unknown[] = Array.isArray(system.repairs) ? system.repairs : [];
  system.repairs = [...earlier, ...repairs];
}
