import type { Grid } from "../../../core/geometry/grid.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { BrainNetwork } from "./aligned-study.ts";
import { BRAIN_STEP_MM, frameHead } from "./frame-head.ts";
import type { Head } from "./locate-head.ts";
import { above, nonZero } from "./masks.ts";

/** Positive inside the brain and negative outside it, in about mm near its edge, on a 2 mm grid. */
export type BrainField = Volume<Float32Array>;

/** Gives the other sign to all but the largest island of voxels with this sign. */
function keepLargest({ grid, data }: BrainField, sign: 1 | -1): void {
  const inside = above({ grid, data }, 0).data;
  const [, ...others] = findIslands(sign > 0 ? inside : inside.map((value) => 1 - value), grid.size);
  for (const { indices } of others) for (const i of indices) data[i] = -sign * BRAIN_STEP_MM;
}

const whatWasLeft = (stripped: Volume, grid: Grid): Float32Array =>
  resample(nonZero(stripped), grid).data.map((share) => (share - 0.5) * BRAIN_STEP_MM);

/** The brain in one piece and without holes. That of a skull-stripped image is what was left of it. */
export async function extractBrain(head: Head, runBrainNetwork: BrainNetwork): Promise<BrainField> {
  const { inPatient: grid, upright } = frameHead(head);
  const data = head.stripped
    ? whatWasLeft(head.acquired, grid)
    : (await runBrainNetwork({ grid: upright, data: resample(head.fine, grid).data })).data;
  keepLargest({ grid, data }, 1);
  keepLargest({ grid, data }, -1);
  return { grid, data };
}
