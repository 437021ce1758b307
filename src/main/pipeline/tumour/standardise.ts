import { percentiles } from "../../../core/image/percentiles.ts";

const aboveLow = (value: number, low: number, high: number): number =>
  value < low ? 0 : (value > high ? high : value) - low;

/**
 * Clips a sequence to its percentiles in the brain and z-scores it there. The result is 0 outside the brain and where
 * the sequence has no data (NaN), and is undefined for a sequence without any contrast.
 */
export function standardise(
  sequence: Float32Array,
  brainIndices: Int32Array,
  clipPercentiles: readonly number[],
): Float32Array | undefined {
  const inBrain = new Float32Array(brainIndices.length);
  let count = 0;
  for (let i = 0; i < brainIndices.length; i++) {
    const value = sequence[brainIndices[i]];
    if (!Number.isNaN(value)) inBrain[count++] = value;
  }
  if (count === 0) return undefined;
  const [low, high] = percentiles(inBrain.subarray(0, count), clipPercentiles);
  if (low === high) return undefined;

  // Measuring from `low` keeps the variance exact for values far from 0.
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < count; i++) {
    const value = aboveLow(inBrain[i], low, high);
    sum += value;
    squares += value * value;
  }
  const mean = sum / count;
  const gain = 1 / Math.sqrt(squares / count - mean * mean);
  const result = new Float32Array(sequence.length);
  for (let i = 0; i < brainIndices.length; i++) {
    const value = sequence[brainIndices[i]];
    if (!Number.isNaN(value)) result[brainIndices[i]] = (aboveLow(value, low, high) - mean) * gain;
  }
  return result;
}
