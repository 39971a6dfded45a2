export interface Figure {
  what: string;
  measured: number;
  /** The most that it should be. */
  goal?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
