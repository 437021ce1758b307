import { uprightGridAround } from "../../../core/geometry/grid.ts";
import { add, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { BrainNetwork } from "./aligned-study.ts";
import type { Head } from "./locate-head.ts";
import { above, nonZero } from "./masks.ts";

const STEP_MM = 2;
const AIR_MM: Vec3 = [4, 4, 4];

/** Positive inside the brain and negative outside it, in about mm near its edge, on an upright 2 mm grid. */
export type BrainField = Volume<Float32Array>;

/** Gives the other sign to all but the largest island of voxels with this sign. */
function keepLargest({ grid, data }: BrainField, sign: 1 | -1): void {
  const inside = above({ grid, data }, 0).data;
  const [, ...others] = findIslands(sign > 0 ? inside : inside.map((value) => 1 - value), grid.size);
  for (const { indices } of others) for (const i of indices) data[i] = -sign * STEP_MM;
}

/** The brain in one piece and without holes. That of a skull-stripped image is what was left of it. */
export async function extractBrain(
  { acquired, fine, bounds, stripped }: Head,
  runBrainNetwork: BrainNetwork,
): Promise<BrainField> {
  const grid = uprightGridAround([subtract(bounds[0], AIR_MM), add(bounds[1], AIR_MM)], STEP_MM, bounds[0]);
  const field = stripped
    ? { grid, data: resample(nonZero(acquired), grid).data.map((share) => (share - 0.5) * STEP_MM) }
    : await runBrainNetwork(resample(fine, grid));
  keepLargest(field, 1);
  keepLargest(field, -1);
  return field;
}
