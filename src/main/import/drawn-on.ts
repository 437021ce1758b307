import type { Alignment } from "../../core/alignment.ts";
import { gridCorners, type Grid } from "../../core/geometry/grid.ts";
import { distance } from "../../core/geometry/vector.ts";
import { ROLES, type ByRole, type Role } from "../../core/roles.ts";

/** NIfTI keeps coordinates in single precision, and converters round a series' spacing. */
const TOLERANCE_MM = 0.1;

/** Whether two grids fill the same place, in whatever order and direction their axes run. */
function coincide(a: Grid, b: Grid): boolean {
  const corners = gridCorners(b);
  return gridCorners(a).every((corner) => corners.some((other) => distance(corner, other) <= TOLERANCE_MM));
}

/** The series whose own voxels a label file has, and so was drawn on. Of several, the reference or else the FLAIR. */
export const drawnOn = (
  grid: Grid,
  images: ByRole<{ readonly grid: Grid }>,
  { reference }: Pick<Alignment, "reference">,
): Role | undefined =>
  [reference, ...ROLES.toReversed()].find((role) => images[role] && coincide(grid, images[role].grid));
