import { mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { gridCentre, voxelAt } from "../../../core/geometry/grid.ts";
import { add, perAxis, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { percentiles } from "../../../core/image/percentiles.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { coarsen, thinOut } from "./coarsen.ts";
import { isStripped } from "./is-stripped.ts";
import { above, boundsOf, nonZero } from "./masks.ts";

/** A series made ready for registration and brain extraction. */
export interface Head {
  readonly acquired: Volume;
  /** At about 2 mm. */
  readonly fine: Volume<Float32Array>;
  /** At about 4 mm. */
  readonly rough: Volume<Float32Array>;
  readonly stripped: boolean;
  /** Roughly the middle of the brain, however much of the neck is imaged. */
  readonly centre: PatientPoint;
  /** The corners of a box around the head, without the neck. */
  readonly bounds: readonly [PatientPoint, PatientPoint];
}

const TISSUE_SHARE_OF_BRIGHTEST = 0.1;
const CRANIUM_HEIGHT_MM = 130;
const SCALP_AND_SKULL_MM = 12;
/** How far from the centre a brain can reach. */
const REACH_MM: Vec3 = [112, 128, 112];

export function locateHead(acquired: Volume): Head {
  const fine = coarsen(acquired, 2);
  const rough = coarsen(fine, 4);
  const stripped = isStripped(acquired, nonZero(thinOut(acquired, 4)));
  const [brightest] = percentiles(rough.data.slice(), [99]);
  const { grid, data } = stripped ? nonZero(rough) : above(rough, TISSUE_SHARE_OF_BRIGHTEST * brightest);
  // Small islands are noise, ghosts or markers.
  const islands = findIslands(data, grid.size);
  const parts = islands.filter(({ indices }) => indices.length > islands[0].indices.length / 20);
  const points = parts.flatMap(({ indices }) =>
    Array.from(indices, (i) => mapPoint(grid.voxelToPatient, voxelAt(grid.size, i))),
  );
  if (points.length === 0) points.push(gridCentre(grid));

  const { low, high } = boundsOf(points);
  const floor = high[2] - CRANIUM_HEIGHT_MM - (stripped ? 0 : SCALP_AND_SKULL_MM);
  const cranium = points.filter((point) => point[2] > floor);
  const centre = scale(cranium.reduce(add), 1 / cranium.length);
  const bounds = [
    perAxis((i) => Math.max(low[i], centre[i] - REACH_MM[i])),
    perAxis((i) => Math.min(high[i], centre[i] + REACH_MM[i])),
  ] as const;
  return { acquired, fine, rough, stripped, centre, bounds };
}
