import { wholeBox } from "../../../core/geometry/box.ts";
import { perAxis } from "../../../core/geometry/vector.ts";
import { percentiles } from "../../../core/image/percentiles.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { BrainModel } from "./manifest.ts";
import { roundUp, runWindow } from "./run-window.ts";
import type { Runner } from "./runner.ts";

/** A head on an upright 2 mm grid, to the signed distance from the brain's edge in mm: positive inside. */
export async function runBrainNetwork(
  runner: Runner,
  model: BrainModel,
  { grid, data }: Volume<Float32Array>,
): Promise<Volume<Float32Array>> {
  const [top] = percentiles(data.slice(), [model.clipPercentiles[1]]);
  const scaled = new Float32Array(data.length);
  if (top > 0) for (let i = 0; i < data.length; i++) scaled[i] = Math.max(0, Math.min(1, data[i] / top));

  const padded = perAxis((i) => roundUp(grid.size[i], model.sideMultiple));
  const start = perAxis((i) => Math.ceil((grid.size[i] - padded[i]) / 2));
  const window = { box: { start, end: perAxis((i) => start[i] + padded[i]) }, kept: wholeBox(grid.size) };
  const distance = new Float32Array(data.length);
  await runWindow(runner, model, { size: grid.size, channels: [scaled] }, window, (_, output, from, index, length) =>
    distance.set(output.subarray(from, from + length), index),
  );
  return { grid, data: distance };
}
