import type { Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";

/** Consecutive voxels. A large tumour has some sixty times fewer spans than voxels. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Spans outside which every voxel is 0. It looks at four voxels at a time, as most of a volume is empty. */
export function occupiedSpans(data: Uint8Array): Span[] {
  if (data.byteOffset % 4 !== 0) return [{ start: 0, end: data.length }];
  const words = new Int32Array(data.buffer, data.byteOffset, data.length >> 2);
  const spans: Span[] = [];
  for (let n = 0; n < words.length; n++) {
    if (words[n] === 0) continue;
    const start = 4 * n;
    while (n < words.length && words[n] !== 0) n++;
    spans.push({ start, end: 4 * n });
  }
  return [...spans, { start: 4 * words.length, end: data.length }];
}

/** The tumour in order, row by row. All of it must lie in `candidates`, which may overlap. A cavity is not tumour. */
export function tumourSpans({ grid, data }: Volume<Uint8Array>, candidates: readonly Span[]): Span[] {
  const [width] = grid.size;
  const { cavity } = LABEL;
  const spans: Span[] = [];
  let i = 0;
  for (const candidate of [...candidates].sort((a, b) => a.start - b.start)) {
    for (i = Math.max(i, candidate.start); i < candidate.end;) {
      const start = i;
      const rowEnd = i - (i % width) + width;
      while (i < rowEnd && data[i] !== 0 && data[i] !== cavity) i++;
      if (i > start) spans.push({ start, end: i });
      else i++;
    }
  }
  return spans;
}

/** Among spans in order, the place of the one that holds a voxel, or else of the next. */
export function firstEndingAfter(spans: readonly Span[], index: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle].end > index) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Among spans in order, the one that holds a voxel. */
export function spanHolding<T extends Span>(spans: readonly T[], index: number): T | undefined {
  const span = spans.at(firstEndingAfter(spans, index));
  return span && span.start <= index ? span : undefined;
}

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

/** The labels of the spans, one after another: far fewer to count than the whole grid's. */
export function labelsIn(labels: Uint8Array, spans: readonly Span[]): Uint8Array {
  const own = new Uint8Array(countVoxels(spans));
  let taken = 0;
  for (const { start, end } of spans) for (let i = start; i < end; i++) own[taken++] = labels[i];
  return own;
}
