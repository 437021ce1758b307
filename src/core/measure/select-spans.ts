import type { Span } from "../editing/spans.ts";

/** The parts of the spans that have one of the labels. */
export function spansWith(labels: Uint8Array, spans: readonly Span[], wanted: readonly number[]): Span[] {
  const bits = wanted.reduce((all, label) => all | (1 << label), 0);
  const parts: Span[] = [];
  for (const { start, end } of spans) {
    for (let i = start; i < end; i++) {
      const first = i;
      while (i < end && (bits >> labels[i]) & 1) i++;
      if (i > first) parts.push({ start: first, end: i });
    }
  }
  return parts;
}

export const countVoxels = (spans: readonly Span[]): number =>
  spans.reduce((sum, { start, end }) => sum + end - start, 0);
