import { mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { gridCentre, voxelAt, type Grid } from "../../../core/geometry/grid.ts";
import { add, scale } from "../../../core/geometry/vector.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { percentiles } from "../../../core/image/percentiles.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { fieldOfView } from "./check-coverage.ts";
import { coarsen, thinOut } from "./coarsen.ts";
import { isStripped } from "./is-stripped.ts";
import { above, nonZero, patientBounds } from "./masks.ts";
import { splitSlices } from "./split-slices.ts";

/** A series made ready for registration and brain extraction. */
export interface Head {
  readonly acquired: Volume;
  readonly view: Grid;
  /** At about 2 mm. */
  readonly fine: Volume<Float32Array>;
  /** At about 4 mm. */
  readonly rough: Volume<Float32Array>;
  /** Where `rough` is brighter than air. */
  readonly tissue: Mask;
  readonly stripped: boolean;
  /** Roughly the middle of the brain, however much of the neck is imaged. */
  readonly centre: PatientPoint;
}

const TISSUE_SHARE_OF_BRIGHTEST = 0.1;
const BRAIN_HEIGHT_MM = 130;
const SCALP_AND_SKULL_MM = 12;

/** Small islands are noise, ghosts or markers. */
function withoutSpecks({ grid, data }: Mask): Mask {
  const islands = findIslands(data, grid.size);
  const specks = islands.filter(({ indices }) => indices.length < islands[0].indices.length / 20);
  for (const { indices } of specks) for (const i of indices) data[i] = 0;
  return { grid, data };
}

function centreOfTop(tissue: Mask, heightMm: number): PatientPoint {
  const floor = patientBounds(tissue).high[2] - heightMm;
  let [sum, count]: [PatientPoint, number] = [[0, 0, 0], 0];
  for (let i = 0; i < tissue.data.length; i += 3) {
    const point = tissue.data[i] && mapPoint(tissue.grid.voxelToPatient, voxelAt(tissue.grid.size, i));
    if (!point || point[2] < floor) continue;
    sum = add(sum, point);
    count++;
  }
  return count > 0 ? scale(sum, 1 / count) : gridCentre(tissue.grid);
}

export function locateHead(acquired: Volume): Head {
  const averaged = coarsen(acquired, 2);
  const fine = splitSlices(averaged);
  const rough = coarsen(averaged, 4);
  const stripped = isStripped([acquired], nonZero(thinOut(acquired, 4)));
  const [brightest] = percentiles(rough.data.slice(), [99]);
  const tissue = withoutSpecks(stripped ? nonZero(rough) : above(rough, TISSUE_SHARE_OF_BRIGHTEST * brightest));
  const centre = centreOfTop(tissue, BRAIN_HEIGHT_MM + (stripped ? 0 : SCALP_AND_SKULL_MM));
  return { acquired, view: fieldOfView(averaged), fine, rough, tissue, stripped, centre };
}
