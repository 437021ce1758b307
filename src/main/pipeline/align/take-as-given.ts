import { IDENTITY } from "../../../core/geometry/affine.ts";
import { sameGrid, voxelCount, type Grid } from "../../../core/geometry/grid.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { mapRoles, MIN_SEQUENCES, type ByRole, type Role } from "../../../core/roles.ts";
import { CASE_MARGIN_MM, type AlignedStudy } from "./aligned-study.ts";
import { fieldOfView } from "./check-coverage.ts";
import { checkReference } from "./check-reference.ts";
import { thinOut } from "./coarsen.ts";
import { copyOnto, sharesLattice } from "./copy-voxels.ts";
import { isStripped } from "./is-stripped.ts";
import { above, countInside, gridAround } from "./masks.ts";

const GLANCE_MM = 3;
/** A shift of 1 mm changes about 2% of a brain's voxels. */
const MAX_DIFFERENT_SHARE = 0.01;

/** Where at least two of the images have a value other than 0. */
function filledInTwo(grid: Grid, images: readonly Float32Array[]): Mask {
  const data = new Uint8Array(voxelCount(grid));
  for (const image of images) for (let i = 0; i < data.length; i++) if (image[i] > 0 || image[i] < 0) data[i]++;
  for (let i = 0; i < data.length; i++) data[i] = data[i] >= MIN_SEQUENCES ? 1 : 0;
  return { grid, data };
}

function sharesBackground(image: Float32Array, filled: Mask): boolean {
  let different = 0;
  for (let i = 0; i < image.length; i++) if ((image[i] !== 0) !== (filled.data[i] === 1)) different++;
  return different <= MAX_DIFFERENT_SHARE * countInside(filled);
}

function resampleGiven(volumes: ByRole<Volume>, grid: Grid): { sequences: AlignedStudy["sequences"]; brain: Mask } {
  const all = Object.values(volumes);
  if (sharesLattice(all[0].grid, grid)) {
    const sequences = mapRoles(volumes, (volume) => copyOnto({ grid: all[0].grid, data: volume.data }, grid));
    return {
      sequences,
      brain: filledInTwo(
        grid,
        Object.values(sequences).map(({ data }) => data),
      ),
    };
  }
  const filled = filledInTwo(
    all[0].grid,
    all.map(({ data }) => new Float32Array(data)),
  );
  return {
    sequences: mapRoles(volumes, (volume) => resample(volume, grid, NaN)),
    brain: above(resample(filled, grid), 0.5),
  };
}

/** The case, if its sequences are aligned and skull-stripped already. */
export function takeAsGiven(volumes: ByRole<Volume>, reference: Role, fixed: Volume): AlignedStudy | undefined {
  const all = Object.values(volumes);
  if (!all.every(({ grid }) => sameGrid(grid, fixed.grid))) return undefined;
  const glances = all.map((volume) => thinOut({ grid: fixed.grid, data: volume.data }, GLANCE_MM));
  const filled = filledInTwo(
    glances[0].grid,
    glances.map(({ data }) => data),
  );
  if (!glances.every(({ data }) => sharesBackground(data, filled))) return undefined;
  if (!isStripped(all, filled)) return undefined;

  const { sequences, brain } = resampleGiven(
    volumes,
    gridAround(filled, CASE_MARGIN_MM + 1, 1, fixed.grid.voxelToPatient.origin),
  );
  const findings = checkReference({
    role: reference,
    view: fieldOfView(fixed),
    image: thinOut(fixed, GLANCE_MM),
    brain: filled,
  });
  const toReference = mapRoles(volumes, () => IDENTITY);
  return { alignment: { reference, asGiven: true, toReference, brain, findings }, sequences };
}
