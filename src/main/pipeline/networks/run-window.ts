import { boxSize, intersectBoxes, wholeBox, type Box } from "../../../core/geometry/box.ts";
import type { Vec3 } from "../../../core/geometry/vector.ts";
import type { Model } from "./manifest.ts";
import type { Runner } from "./runner.ts";

/** Channels on one grid. A missing channel, and whatever lies outside the grid, is 0. */
export interface NetworkInput {
  readonly size: Vec3;
  readonly channels: readonly (Float32Array | undefined)[];
}

/** A box that a network sees, of which `kept` is used. A slice network may see only some `slices` of it. */
export interface Window {
  readonly box: Box;
  readonly kept: Box;
  readonly slices?: readonly number[];
}

/** Takes `length` values of an output channel, from `output[from]`, that belong at `index` on the grid. */
export type RowTaker = (channel: number, output: Float32Array, from: number, index: number, length: number) => void;

export const roundUp = (length: number, multiple: number): number => Math.ceil(length / multiple) * multiple;

export const slicesOf = (box: Box): number[] => Array.from({ length: boxSize(box)[2] }, (_, n) => box.start[2] + n);

/** Runs a network once. This is the only place that knows how tensors are laid out. */
export async function runWindow(
  runner: Runner,
  model: Model,
  { size, channels }: NetworkInput,
  { box, kept, slices = slicesOf(box) }: Window,
  take: RowTaker,
): Promise<void> {
  const [width, height] = boxSize(box);
  const depth = slices.length;

  function eachRow(part: Box, count: number, visit: (c: number, at: number, index: number, n: number) => void): void {
    const { start, end } = intersectBoxes(part, wholeBox(size));
    for (let channel = 0; channel < count; channel++) {
      for (const [slice, z] of slices.entries()) {
        if (z < start[2] || z >= end[2]) continue;
        const plane = model.dimensions === 3 ? channel * depth + slice : slice * count + channel;
        for (let y = start[1]; y < end[1]; y++) {
          const at = (plane * height + y - box.start[1]) * width + start[0] - box.start[0];
          visit(channel, at, (z * size[1] + y) * size[0] + start[0], end[0] - start[0]);
        }
      }
    }
  }

  const image = new Float32Array(channels.length * depth * height * width);
  eachRow(box, channels.length, (channel, at, index, length) => {
    if (channels[channel]) image.set(channels[channel].subarray(index, index + length), at);
  });
  const leading = model.dimensions === 3 ? [1, channels.length, depth] : [depth, channels.length];
  const output = await runner.run(model, image, [...leading, height, width]);
  eachRow(kept, model.labels.length, (channel, at, index, length) => take(channel, output, at, index, length));
}
