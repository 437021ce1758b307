import type { PatientPoint } from "../geometry/affine.ts";
import { gridCorners, type Grid, type Plane } from "../geometry/grid.ts";
import { cross, mainAxis, perAxis, scale, type Axis, type Vec3 } from "../geometry/vector.ts";

export const PLANES: readonly Plane[] = ["axial", "coronal", "sagittal"];

/** The radiological convention: the patient's right, or in a sagittal view the face, is on the screen's left. */
export const SCREEN_AXES: Record<Plane, { readonly right: Vec3; readonly down: Vec3 }> = {
  axial: { right: [1, 0, 0], down: [0, 1, 0] },
  coronal: { right: [1, 0, 0], down: [0, 0, -1] },
  sagittal: { right: [0, 1, 0], down: [0, 0, -1] },
};

/** Into the screen. */
export const planeNormal = (plane: Plane): Vec3 => cross(SCREEN_AXES[plane].right, SCREEN_AXES[plane].down);
export const depthAxis = (plane: Plane): Axis => mainAxis(planeNormal(plane));

/** The letter for the side of the patient that a direction points to. */
export function sideLetter(direction: Vec3): string {
  const axis = mainAxis(direction);
  return (direction[axis] > 0 ? "LPS" : "RAI")[axis];
}

/** A box in the patient whose sides are upright. */
export interface Bounds {
  readonly min: PatientPoint;
  readonly max: PatientPoint;
}

/** Around the centres of the grids' voxels. */
export function boundsOf(grids: readonly Grid[], marginMm = 0): Bounds {
  const corners = grids.flatMap(gridCorners);
  return {
    min: perAxis((i) => Math.min(...corners.map((corner) => corner[i])) - marginMm),
    max: perAxis((i) => Math.max(...corners.map((corner) => corner[i])) + marginMm),
  };
}

/** So thin that resampling onto it never first averages the whole source. */
const SLICE_THICKNESS_MM = 0.01;

/** One slice across the bounds, with its rows and columns as they lie on the screen. */
export function sliceGrid(plane: Plane, depthMm: number, { min, max }: Bounds, stepMm: number): Grid {
  const { right, down } = SCREEN_AXES[plane];
  const count = (direction: Vec3): number =>
    Math.round((max[mainAxis(direction)] - min[mainAxis(direction)]) / stepMm) + 1;
  return {
    size: [count(right), count(down), 1],
    voxelToPatient: {
      origin: perAxis((i) => (i === depthAxis(plane) ? depthMm : right[i] + down[i] > 0 ? min[i] : max[i])),
      axes: [scale(right, stepMm), scale(down, stepMm), scale(planeNormal(plane), SLICE_THICKNESS_MM)],
    },
  };
}
