import { chain, mapPoint } from "../geometry/affine.ts";
import { patientToVoxel, spacingMm, voxelCount, type Grid } from "../geometry/grid.ts";
import { perAxis, product, scale, type Vec3 } from "../geometry/vector.ts";
import type { Volume } from "./volume.ts";

/** Averages blocks of `factors` voxels. A partial block at a far edge is left out. */
export function shrink(volume: Volume, factors: Vec3): Volume {
  if (product(factors) === 1) return volume;
  const { grid, data: source } = volume;
  const size = perAxis((i) => Math.floor(grid.size[i] / factors[i]));
  const data = new Float32Array(product(size));
  const [fx, fy, fz] = factors;
  const weight = 1 / product(factors);
  for (let z = 0; z < size[2] * fz; z++) {
    for (let y = 0; y < size[1] * fy; y++) {
      let from = (z * grid.size[1] + y) * grid.size[0];
      const row = (Math.floor(z / fz) * size[1] + Math.floor(y / fy)) * size[0];
      for (let x = 0; x < size[0]; x++) {
        let sum = 0;
        for (let n = 0; n < fx; n++) sum += source[from++];
        data[row + x] += sum * weight;
      }
    }
  }
  const firstCentre = perAxis((i) => (factors[i] - 1) / 2);
  const axes = perAxis((i) => scale(grid.voxelToPatient.axes[i], factors[i]));
  return { data, grid: { size, voxelToPatient: { origin: mapPoint(grid.voxelToPatient, firstCentre), axes } } };
}

/**
 * Linear interpolation onto `grid`, after averaging a much finer source so that its noise does not alias.
 * The source reaches half a voxel past its outermost centres; beyond that the result is `outside`.
 */
export function resample(volume: Volume, grid: Grid, outside = 0): Volume<Float32Array> {
  const finest = Math.min(...spacingMm(grid));
  const steps = spacingMm(volume.grid);
  const { grid: from, data: source } = shrink(
    volume,
    perAxis((i) => Math.max(1, Math.min(volume.grid.size[i], Math.floor(finest / steps[i] + 0.05)))),
  );
  const toSource = chain(grid.voxelToPatient, patientToVoxel(from));
  const [nx, ny, nz] = from.size;
  const [du, dv, dw] = toSource.axes[0];
  const data = new Float32Array(voxelCount(grid)).fill(outside);
  for (let z = 0, index = 0; z < grid.size[2]; z++) {
    for (let y = 0; y < grid.size[1]; y++) {
      const [u0, v0, w0] = mapPoint(toSource, [0, y, z]);
      for (let x = 0; x < grid.size[0]; x++, index++) {
        const u = u0 + x * du;
        const v = v0 + x * dv;
        const w = w0 + x * dw;
        if (u < -0.5 || v < -0.5 || w < -0.5 || u > nx - 0.5 || v > ny - 0.5 || w > nz - 0.5) continue;
        const i = u | 0;
        const j = v | 0;
        const k = w | 0;
        const a = u > 0 ? u - i : 0;
        const b = v > 0 ? v - j : 0;
        const c = w > 0 ? w - k : 0;
        const di = i < nx - 1 ? 1 : 0;
        const dj = j < ny - 1 ? nx : 0;
        const p = i + nx * (j + ny * k);
        const q = k < nz - 1 ? p + nx * ny : p;
        const p0 = source[p] + a * (source[p + di] - source[p]);
        const p1 = source[p + dj] + a * (source[p + dj + di] - source[p + dj]);
        const q0 = source[q] + a * (source[q + di] - source[q]);
        const q1 = source[q + dj] + a * (source[q + dj + di] - source[q + dj]);
        const near = p0 + b * (p1 - p0);
        data[index] = near + c * (q0 + b * (q1 - q0) - near);
      }
    }
  }
  return { grid, data };
}
