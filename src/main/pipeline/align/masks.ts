import { mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { gridCorners, uprightGridAround, voxelVolumeMl, type Grid } from "../../../core/geometry/grid.ts";
import { add, perAxis, scale, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";

export function above({ grid, data }: Volume<Float32Array>, level: number): Mask {
  const mask = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) if (data[i] > level) mask[i] = 1;
  return { grid, data: mask };
}

export function nonZero({ grid, data }: Volume): Mask {
  const mask = new Uint8Array(data.length);
  for (let i = 0; i < data.length; i++) if (data[i] !== 0) mask[i] = 1;
  return { grid, data: mask };
}

export function countInside({ data }: Mask): number {
  let count = 0;
  for (let i = 0; i < data.length; i++) count += data[i];
  return count;
}

export const maskVolumeMl = (mask: Mask): number => countInside(mask) * voxelVolumeMl(mask.grid);

const boundsOf = (points: readonly PatientPoint[]): { low: PatientPoint; high: PatientPoint } => ({
  low: perAxis((i) => points.reduce((least, point) => Math.min(least, point[i]), Infinity)),
  high: perAxis((i) => points.reduce((most, point) => Math.max(most, point[i]), -Infinity)),
});

/** The box in patient space around the mask's voxels, or around its grid if it has none. */
export function patientBounds({ grid, data }: Mask): { low: PatientPoint; high: PatientPoint } {
  const [nx, ny, nz] = grid.size;
  const ends: PatientPoint[] = [];
  for (let row = 0; row < ny * nz; row++) {
    const line = data.subarray(row * nx, (row + 1) * nx);
    const first = line.indexOf(1);
    if (first < 0) continue;
    for (const x of [first, line.lastIndexOf(1)])
      ends.push(mapPoint(grid.voxelToPatient, [x, row % ny, Math.floor(row / ny)]));
  }
  return boundsOf(ends.length > 0 ? ends : gridCorners(grid));
}

export function boundsCentre(mask: Mask): PatientPoint {
  const { low, high } = patientBounds(mask);
  return scale(add(low, high), 0.5);
}

export function extentMm(mask: Mask): Vec3 {
  const { low, high } = patientBounds(mask);
  return subtract(high, low);
}

/** An upright grid around a mask, with a margin and with `anchor` on its lattice. */
export function gridAround(mask: Mask, marginMm: number, stepMm: number, anchor: PatientPoint): Grid {
  const { low, high } = patientBounds(mask);
  const margin = perAxis(() => marginMm);
  return uprightGridAround([subtract(low, margin), add(high, margin)], stepMm, anchor);
}
