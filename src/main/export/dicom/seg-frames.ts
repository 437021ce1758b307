import type { Grid } from "../../../core/geometry/grid.ts";
import type { SliceLabels } from "./onto-slices.ts";
import type { Drawing, Segment } from "./segments.ts";

export interface Frame {
  readonly segment: Segment;
  /** Of the series, from 0. */
  readonly slice: number;
  /** Its place among the slices that have frames, from 1. */
  readonly rank: number;
}

/** The labels of one of the series' slices. */
export function labelsOn({ grid: { size }, data, start }: SliceLabels, slice: number): Uint8Array {
  const z = slice - start[2];
  return z < 0 ? new Uint8Array() : data.subarray(z * size[0] * size[1], (z + 1) * size[0] * size[1]);
}

export const slicesWith = (labels: SliceLabels, label: number): number[] =>
  Array.from({ length: labels.grid.size[2] }, (_, z) => labels.start[2] + z).filter((slice) =>
    labelsOn(labels, slice).includes(label),
  );

/** A frame for each slice on which a segment shows. An empty segment gets one empty frame, which readers expect. */
export function framesOf({ labels, segments }: Drawing, series: Grid): Frame[] {
  const frames = segments.flatMap((segment) => {
    const slices = slicesWith(labels, segment.label);
    return (slices.length > 0 ? slices : [series.size[2] >> 1]).map((slice) => ({ segment, slice }));
  });
  const used = [...new Set(frames.map(({ slice }) => slice))].sort((a, b) => a - b);
  return frames.map((frame) => ({ ...frame, rank: used.indexOf(frame.slice) + 1 }));
}

/** One bit a pixel, lowest first. A frame begins at the bit where the last one ended, also within a byte. */
export function packFrames(frames: readonly Frame[], labels: SliceLabels, series: Grid): ArrayBuffer {
  const [columns, rows] = series.size;
  const [[left, top], [width]] = [labels.start, labels.grid.size];
  const bytes = new Uint8Array(2 * Math.ceil((frames.length * columns * rows) / 16));
  frames.forEach(({ segment: { label }, slice }, frame) => {
    const values = labelsOn(labels, slice);
    for (let y = 0; y * width < values.length; y++) {
      const firstBit = (frame * rows + top + y) * columns + left;
      for (let x = 0; x < width; x++) {
        if (values[y * width + x] === label) bytes[(firstBit + x) >>> 3] |= 1 << ((firstBit + x) & 7);
      }
    }
  });
  return bytes.buffer;
}
