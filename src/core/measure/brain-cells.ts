import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { voxelAt, type Grid } from "../geometry/grid.ts";
import { add, perAxis, product, scale, type Vec3 } from "../geometry/vector.ts";
import type { Mask } from "../image/volume.ts";
import type { Work } from "./work.ts";

const CELL_MM = 4;
/** Cells are sampled at 0 and 2 mm along y and z, and fully along x. */
const FIRST_CELL: Vec3 = [1.5, 1, 1];

/** How full of brain each cube of 4 mm is, from 0 to 1. */
export interface Cells {
  readonly size: Vec3;
  readonly data: Float32Array;
}

/** A cell that the brain's surface passes through. */
export interface Edge {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly fullness: number;
}

export function* cellsOf({ grid, data: mask }: Mask): Work<Cells> {
  const [nx, ny, nz] = grid.size;
  const size = perAxis((i) => Math.ceil(grid.size[i] / CELL_MM));
  const data = new Float32Array(product(size));
  const addRow = (row: number, cell: number): void => {
    for (let x = 0; x < nx; x++) if (mask[row + x] !== 0) data[cell + (x >> 2)] += 1 / 16;
  };
  for (let z = 0; z < nz; z += 2) {
    for (let y = 0; y < ny; y += 2) addRow((z * ny + y) * nx, ((z >> 2) * size[1] + (y >> 2)) * size[0]);
    yield;
  }
  return { size, data };
}

export const cellToPatient = (grid: Grid, cell: Vec3): PatientPoint =>
  mapPoint(grid.voxelToPatient, add(scale(cell, CELL_MM), FIRST_CELL));

/** By linear interpolation, and 0 beyond the outermost cells' centres. */
export function fullnessAt({ size, data }: Cells, x: number, y: number, z: number): number {
  const nx = size[0];
  const area = nx * size[1];
  if (x < 0 || y < 0 || z < 0 || x >= nx - 1 || y >= size[1] - 1 || z >= size[2] - 1) return 0;
  const i = (x | 0) + nx * (y | 0) + area * (z | 0);
  const u = x - (x | 0);
  const v = y - (y | 0);
  const across = (at: number): number => data[at] + u * (data[at + 1] - data[at]);
  const near = (1 - v) * across(i) + v * across(i + nx);
  return near + (z - (z | 0)) * ((1 - v) * across(i + area) + v * across(i + area + nx) - near);
}

export function surfaceOf({ size, data }: Cells): { centre: Vec3; edges: Edge[] } {
  const edges: Edge[] = [];
  let [sumX, sumY, sumZ, total] = [0, 0, 0, 0];
  for (let i = 0; i < data.length; i++) {
    const fullness = data[i];
    if (fullness === 0) continue;
    const [x, y, z] = voxelAt(size, i);
    sumX += x * fullness;
    sumY += y * fullness;
    sumZ += z * fullness;
    total += fullness;
    // A level surface may be only the end of the scan.
    if (fullness < 1 && data[i + 1] !== data[i - 1]) edges.push({ x, y, z, fullness });
  }
  return { centre: total > 0 ? scale([sumX, sumY, sumZ], 1 / total) : scale(size, 0.5), edges };
}
