import { chain, determinant, IDENTITY, invert, mapPoint } from "./affine.ts";
import type { Affine, PatientPoint, Rigid, VoxelPoint } from "./affine.ts";
import { AXES, cross, distance, length, mainAxis, normalise, perAxis, product, scale, type Vec3 } from "./vector.ts";

/** Where a volume's voxels lie in the patient. The first axis runs fastest in memory. */
export interface Grid {
  readonly size: Vec3;
  readonly voxelToPatient: Affine<"voxel", "patient">;
}

export type Plane = "sagittal" | "coronal" | "axial";

export const voxelCount = (grid: Grid): number => product(grid.size);
export const spacingMm = (grid: Grid): Vec3 => perAxis((i) => length(grid.voxelToPatient.axes[i]));
export const voxelVolumeMl = (grid: Grid): number => Math.abs(determinant(grid.voxelToPatient)) / 1000;
export const patientToVoxel = (grid: Grid): Affine<"patient", "voxel"> => invert(grid.voxelToPatient);

export const voxelIndex = (size: Vec3, [x, y, z]: VoxelPoint): number => x + size[0] * (y + size[1] * z);

export const voxelAt = (size: Vec3, index: number): VoxelPoint => [
  index % size[0],
  Math.floor(index / size[0]) % size[1],
  Math.floor(index / (size[0] * size[1])),
];

export const nearestVoxel = (point: VoxelPoint): VoxelPoint => perAxis((i) => Math.round(point[i]));

export const holdsVoxel = (size: Vec3, voxel: VoxelPoint): boolean =>
  AXES.every((i) => voxel[i] >= 0 && voxel[i] < size[i]);

export const gridCentre = (grid: Grid): PatientPoint =>
  mapPoint(
    grid.voxelToPatient,
    perAxis((i) => (grid.size[i] - 1) / 2),
  );

/** The unit normal of its slices, which in a sheared grid is not the third axis. */
export const sliceNormal = ({ voxelToPatient: { axes } }: Grid): Vec3 => normalise(cross(axes[0], axes[1]));

export const slicePlane = (grid: Grid): Plane =>
  (["sagittal", "coronal", "axial"] as const)[mainAxis(sliceNormal(grid))];

/** The centres of the eight corner voxels. */
export const gridCorners = (grid: Grid): PatientPoint[] =>
  Array.from({ length: 8 }, (_, corner) =>
    mapPoint(
      grid.voxelToPatient,
      perAxis((i) => ((corner >> i) & 1) * (grid.size[i] - 1)),
    ),
  );

export function sameGrid(a: Grid, b: Grid, toleranceMm = 0.01): boolean {
  const corners = gridCorners(b);
  return (
    AXES.every((i) => a.size[i] === b.size[i]) &&
    gridCorners(a).every((corner, i) => distance(corner, corners[i]) <= toleranceMm)
  );
}

/** The same voxels after the head has moved. */
export const movedGrid = (grid: Grid, motion: Rigid): Grid => ({
  size: grid.size,
  voxelToPatient: chain(grid.voxelToPatient, motion),
});

/** A grid of cubes whose axes are the patient's. */
export const uprightGrid = (size: Vec3, origin: PatientPoint, stepMm: number): Grid => ({
  size,
  voxelToPatient: { origin, axes: perAxis((i) => scale(IDENTITY.axes[i], stepMm)) },
});

/** The smallest upright grid that holds the points and has `anchor` on its lattice. */
export function uprightGridAround(points: readonly PatientPoint[], stepMm: number, anchor: PatientPoint): Grid {
  const steps = perAxis((i) => points.map((point) => (point[i] - anchor[i]) / stepMm));
  const first = perAxis((i) => Math.floor(Math.min(...steps[i]) + 1e-3));
  return uprightGrid(
    perAxis((i) => Math.ceil(Math.max(...steps[i]) - 1e-3) - first[i] + 1),
    perAxis((i) => anchor[i] + first[i] * stepMm),
    stepMm,
  );
}
