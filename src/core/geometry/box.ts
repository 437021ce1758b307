import { mapPoint, type Affine, type VoxelPoint } from "./affine.ts";
import type { Grid } from "./grid.ts";
import { AXES, perAxis, product, subtract, type Vec3 } from "./vector.ts";

/** The voxels from `start` up to, but not including, `end`. A box may reach outside its grid. */
export interface Box {
  readonly start: VoxelPoint;
  readonly end: VoxelPoint;
}

export const wholeBox = (size: Vec3): Box => ({ start: [0, 0, 0], end: size });
export const boxSize = (box: Box): Vec3 => subtract(box.end, box.start);
export const boxVoxels = (box: Box): number => product(boxSize(box));

export const widenBox = (box: Box, margin: Vec3): Box => ({
  start: perAxis((i) => box.start[i] - margin[i]),
  end: perAxis((i) => box.end[i] + margin[i]),
});

export const joinBoxes = (a: Box, b: Box): Box => ({
  start: perAxis((i) => Math.min(a.start[i], b.start[i])),
  end: perAxis((i) => Math.max(a.end[i], b.end[i])),
});

/** The shared part, which has no voxels where the boxes lie apart. */
export function intersectBoxes(a: Box, b: Box): Box {
  const start = perAxis((i) => Math.max(a.start[i], b.start[i]));
  return { start, end: perAxis((i) => Math.max(start[i], Math.min(a.end[i], b.end[i]))) };
}

export const boxHolds = (outer: Box, inner: Box): boolean =>
  AXES.every((i) => outer.start[i] <= inner.start[i] && inner.end[i] <= outer.end[i]);

/** The voxels that the space between two corners can reach, once it is mapped. */
export function boxReached(from: Vec3, to: Vec3, map: Affine<"voxel", "voxel">): Box {
  const corners = Array.from({ length: 8 }, (_, corner) =>
    mapPoint(
      map,
      perAxis((i) => ((corner >> i) & 1 ? to[i] : from[i])),
    ),
  );
  return {
    start: perAxis((i) => Math.floor(Math.min(...corners.map((corner) => corner[i])))),
    end: perAxis((i) => Math.ceil(Math.max(...corners.map((corner) => corner[i]))) + 1),
  };
}

/** The part of a grid that a box covers. */
export const boxGrid = ({ voxelToPatient }: Grid, box: Box): Grid => ({
  size: boxSize(box),
  voxelToPatient: { origin: mapPoint(voxelToPatient, box.start), axes: voxelToPatient.axes },
});
