import { IDENTITY, invert, mapPoint, type Rigid } from "../../../core/geometry/affine.ts";
import { movedGrid, sliceNormal, slicePlane, uprightGridAround, type Grid } from "../../../core/geometry/grid.ts";
import { cross, normalise, perAxis, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Head } from "./locate-head.ts";
import { patientBounds } from "./masks.ts";

export const BRAIN_STEP_MM = 2;
const AIR_MM = 4;
/** How far a brain can reach from its centre, with room for that centre to be wrong. */
const REACH_MM: Vec3 = [112, 128, 140];

/**
 * Axial slices are planned along the anatomy, so their tilt is the head's. The brain network leaks into the orbits of a
 * tilted head in a short stack, and is shown the head level.
 */
function headTilt(grid: Grid): Rigid {
  if (slicePlane(grid) !== "axial") return IDENTITY;
  const normal = sliceNormal(grid);
  const up = scale(normal, Math.sign(normal[2]));
  const back = normalise(cross(up, [1, 0, 0]));
  return { origin: [0, 0, 0], axes: [cross(back, up), back, up] };
}

/** A 2 mm grid around the head without its neck: as it lies in the patient, and as the brain network is to see it. */
export function frameHead({ acquired, tissue, centre }: Head): { inPatient: Grid; upright: Grid } {
  const tilt = headTilt(acquired.grid);
  const { low, high } = patientBounds({ grid: movedGrid(tissue.grid, invert(tilt)), data: tissue.data });
  const middle = mapPoint(invert(tilt), centre);
  const start = perAxis((i) => Math.max(low[i] - AIR_MM, middle[i] - REACH_MM[i]));
  const end = perAxis((i) => Math.min(high[i] + AIR_MM, middle[i] + REACH_MM[i]));
  const upright = uprightGridAround([start, end], BRAIN_STEP_MM, start);
  return { upright, inPatient: movedGrid(upright, tilt) };
}
