import type { Alignment } from "../../core/alignment.ts";
import { boxGrid } from "../../core/geometry/box.ts";
import type { Grid } from "../../core/geometry/grid.ts";
import { occupiedBox } from "../../core/image/volume.ts";
import { boundsOf } from "../../core/imaging/planes.ts";
import type { Stage } from "./navigation.svelte.ts";

/** Room for the skull and scalp. */
const AROUND_BRAIN_MM = 22;

/** Frames a series' field of view, until the brain has been found. */
export function stageOnSeries(grid: Grid): Stage {
  const bounds = boundsOf([grid]);
  return { frame: bounds, reach: bounds, anchor: grid.voxelToPatient.origin };
}

/** Frames the head, unless the brain mask is not to be trusted. */
export function stageOnBrain(reference: Grid, { brain, findings }: Alignment): Stage {
  const box = findings.some(({ check, stops }) => check === "brain" && stops) ? undefined : occupiedBox(brain);
  return {
    frame: box ? boundsOf([boxGrid(brain.grid, box)], AROUND_BRAIN_MM) : boundsOf([reference]),
    reach: boundsOf([reference, brain.grid]),
    anchor: brain.grid.voxelToPatient.origin,
  };
}
