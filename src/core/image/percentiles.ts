import quickselect from "quickselect";

/** Percentiles from 0 to 100, each the value of the nearest rank. Reorders `values`. */
export function percentiles(values: Float32Array, percents: readonly number[]): number[] {
  return percents.map((percent) => {
    const rank = Math.round((percent / 100) * (values.length - 1));
    // quickselect needs only indexing, though its types ask for an Array.
    quickselect(values as unknown as number[], rank, 0, values.length - 1, (a, b) => a - b);
    return values[rank];
  });
}
