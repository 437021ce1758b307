import type { Finding } from "../../../core/alignment.ts";
import { mapPoint, type Rigid } from "../../../core/geometry/affine.ts";
import { boxGrid } from "../../../core/geometry/box.ts";
import { movedGrid, spacingMm, type Grid } from "../../../core/geometry/grid.ts";
import { AXES, perAxis } from "../../../core/geometry/vector.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import { resample } from "../../../core/image/resample.ts";
import { occupiedBox, type Mask, type Volume } from "../../../core/image/volume.ts";
import { ROLE_NAMES, type Role } from "../../../core/roles.ts";
import { countInside, maskVolumeMl, nonZero } from "./masks.ts";

const NOTED_SHARE = 0.01;
const STOPPING_SHARE = 0.1;
/** No field of view thinner than this holds nine tenths of a brain. */
const SLAB_MM = 80;
const BRAIN_RADIUS_MM = 70;
/** The brain's section is measured this far inside the image, as the network rounds off a cut edge. */
const INSET_MM = 2;

/** The part of an image's grid that is not padding. */
export function fieldOfView(volume: Volume): Grid {
  const box = occupiedBox(nonZero(volume));
  return box ? boxGrid(volume.grid, box) : volume.grid;
}

const thicknessMm = (grid: Grid): number => Math.min(...perAxis((i) => grid.size[i] * spacingMm(grid)[i]));
export const isSlab = (grid: Grid): boolean => thicknessMm(grid) < SLAB_MM;

function partial(role: Role, what: string): Finding {
  const message = `The ${ROLE_NAMES[role]} series covers only part of the brain: ${what}. Choose a series that covers all of it, or leave this one out.`;
  return { check: "coverage", role, stops: true, message };
}

export const checkThickness = (role: Role, grid: Grid): Finding[] =>
  isSlab(grid) ? [partial(role, `its images span ${Math.round(thicknessMm(grid))} mm`)] : [];

function judgeMissing(role: Role, share: number, consequence: string): Finding[] {
  const percent = `about ${Math.round(100 * share)}%`;
  if (share > STOPPING_SHARE) return [partial(role, `${percent} of it is missing`)];
  if (!(share > NOTED_SHARE)) return [];
  const message = `The ${ROLE_NAMES[role]} series misses ${percent} of the brain, at its edge. ${consequence}: check that part by eye.`;
  return [{ check: "coverage", role, stops: false, message }];
}

/** The areas in which the six faces of a field of view cut the brain. */
function sectionsMm2(view: Grid, brain: Mask): number[] {
  const spacing = spacingMm(view);
  return AXES.flatMap((axis) => {
    const inset = Math.max(0, INSET_MM / spacing[axis] - 0.5);
    return [inset, view.size[axis] - 1 - inset].map((place) => {
      const origin = mapPoint(
        view.voxelToPatient,
        perAxis((i) => (i === axis ? place : 0)),
      );
      const face = {
        size: perAxis((i) => (i === axis ? 1 : view.size[i])),
        voxelToPatient: { ...view.voxelToPatient, origin },
      };
      return (1000 * maskVolumeMl(resampleNearest(brain, face, Uint8Array))) / spacing[axis];
    });
  });
}

/** The volume of the cap of a ball whose base has this area, less what lies within the inset. */
function capMl(areaMm2: number): number {
  const depth = BRAIN_RADIUS_MM - Math.sqrt(Math.max(0, BRAIN_RADIUS_MM ** 2 - areaMm2 / Math.PI));
  const height = Math.max(0, depth - INSET_MM);
  return (Math.PI * height ** 2 * (BRAIN_RADIUS_MM - height / 3)) / 1000;
}

/** What the reference misses cannot be seen, so it is estimated from the sections in which the brain leaves the images. */
export function checkOwnCoverage(role: Role, view: Grid, brain: Mask): Finding[] {
  const missingMl = sectionsMm2(view, brain).reduce((sum, area) => sum + capMl(area), 0);
  return judgeMissing(role, missingMl / (missingMl + maskVolumeMl(brain)), "Tumour there is not measured");
}

/**
 * The share of the reference's brain that another sequence has no data for.
 * Zeros that join up with the outside are padding, or were stripped away. Zeros within the brain are dark fluid.
 */
export function checkCoverage(role: Role, { grid, data }: Volume, toReference: Rigid, brain: Mask): Finding[] {
  const values = resample({ grid: movedGrid(grid, toReference), data }, brain.grid).data;
  const empty = nonZero({ grid: brain.grid, data: values }).data.map((filled) => 1 - filled);
  let missing = 0;
  for (const { indices } of findIslands(empty, brain.grid.size)) {
    const inBrain = indices.reduce((count, i) => count + brain.data[i], 0);
    if (inBrain < indices.length) missing += inBrain;
  }
  return judgeMissing(role, missing / countInside(brain), "Tumour there may be missed");
}
