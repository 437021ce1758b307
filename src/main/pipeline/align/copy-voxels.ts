import { chain, mapPoint, type Affine } from "../../../core/geometry/affine.ts";
import { intersectBoxes, wholeBox } from "../../../core/geometry/box.ts";
import {
  nearestVoxel,
  patientToVoxel,
  sameGrid,
  voxelCount,
  voxelIndex,
  type Grid,
} from "../../../core/geometry/grid.ts";
import { length, perAxis } from "../../../core/geometry/vector.ts";
import type { Volume, Voxels } from "../../../core/image/volume.ts";

const TOLERANCE_MM = 0.05;

const voxelMap = (from: Grid, to: Grid): Affine<"voxel", "voxel"> => chain(from.voxelToPatient, patientToVoxel(to));

/** Whether two grids have the same voxel centres where they overlap, whatever the order and sense of their axes. */
export function sharesLattice(source: Grid, grid: Grid): boolean {
  const { origin, axes } = voxelMap(grid, source);
  const steps = perAxis((i) => nearestVoxel(axes[i]));
  const onLattice = {
    ...grid,
    voxelToPatient: chain<"voxel", "voxel", "patient">(
      { origin: nearestVoxel(origin), axes: steps },
      source.voxelToPatient,
    ),
  };
  return steps.every((step) => length(step) === 1) && sameGrid(grid, onLattice, TOLERANCE_MM);
}

/** Copies values exactly onto a grid that shares their lattice. It is NaN beyond the source. */
export function copyOnto({ grid: from, data: source }: Volume, grid: Grid): Volume<Float32Array> {
  const toGrid = voxelMap(from, grid);
  const ends = [
    nearestVoxel(toGrid.origin),
    nearestVoxel(
      mapPoint(
        toGrid,
        perAxis((i) => from.size[i] - 1),
      ),
    ),
  ];
  const { start, end } = intersectBoxes(wholeBox(grid.size), {
    start: perAxis((i) => Math.min(ends[0][i], ends[1][i])),
    end: perAxis((i) => Math.max(ends[0][i], ends[1][i]) + 1),
  });
  const { origin, axes } = voxelMap(grid, from);
  const [first, dx, dy, dz] = [origin, ...axes].map((v) => voxelIndex(from.size, nearestVoxel(v)));
  const data = new Float32Array(voxelCount(grid)).fill(NaN);
  const width = end[0] - start[0];
  for (let z = start[2]; z < end[2]; z++) {
    for (let y = start[1]; y < end[1]; y++) {
      copyRow(
        source,
        first + start[0] * dx + y * dy + z * dz,
        dx,
        data,
        voxelIndex(grid.size, [start[0], y, z]),
        width,
      );
    }
  }
  return { grid, data };
}

function copyRow(source: Voxels, from: number, stride: number, target: Float32Array, to: number, count: number): void {
  for (let i = 0; i < count; i++) target[to + i] = source[from + i * stride];
}
