import type { Alignment } from "../../core/alignment.ts";
import { mapPoint, type PatientPoint } from "../../core/geometry/affine.ts";
import { gridCorners, patientToVoxel, spacingMm, type Grid } from "../../core/geometry/grid.ts";
import { AXES, distance } from "../../core/geometry/vector.ts";
import { ROLES, type ByRole, type Role } from "../../core/roles.ts";

/** NIfTI keeps coordinates in single precision, and converters round a series' spacing. */
const TOLERANCE_MM = 0.1;

/** Whether two grids fill the same place, in whatever order and direction their axes run. */
export function coincide(a: Grid, b: Grid): boolean {
  const corners = gridCorners(b);
  return gridCorners(a).every((corner) => corners.some((other) => distance(corner, other) <= TOLERANCE_MM));
}

/** Whether all the points lie in a grid's slices, along whichever of its axes. */
export function lieInSlices(points: readonly PatientPoint[], grid: Grid): boolean {
  const [toVoxel, stepsMm] = [patientToVoxel(grid), spacingMm(grid)];
  const voxels = points.map((point) => mapPoint(toVoxel, point));
  return AXES.some((i) => voxels.every((at) => Math.abs(at[i] - Math.round(at[i])) * stepsMm[i] <= TOLERANCE_MM));
}

/** The series that a file was drawn on, by its grid alone. Of several that fit, the reference or else the FLAIR. */
export const drawnOn = (
  fits: (series: Grid) => boolean,
  images: ByRole<{ readonly grid: Grid }>,
  { reference }: Pick<Alignment, "reference">,
): Role => [reference, ...ROLES.toReversed()].find((role) => images[role] && fits(images[role].grid)) ?? reference;
