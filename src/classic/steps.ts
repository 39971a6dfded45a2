/** A table whose rows each hold from their own figure up to the next row's. */
export type Steps<Value> = readonly (readonly [from: number, value: Value])[];

/** The row in force at a figure. Below the table that is its first row, and above it the last. */
export function stepAt<Value>(steps: Steps<Value>, figure: number): Value {
  const row = steps.findLast(([from]) => figure >= from) ?? steps[0];
  if (!row) throw new RangeError("A table needs at least one row.");
  return row[1];
}

/** Like `stepAt`, for a table with one row for each level from the first. */
export function atLevel<Value>(rows: readonly Value[], level: number): Value {
  return stepAt(
    rows.map((row, index) => [index + 1, row] as const),
    level,
  );
}
