import type { VoxelPoint } from "../geometry/affine.ts";
import type { Box } from "../geometry/box.ts";
import { perAxis, type Axis, type Vec3 } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import { clipBox, patchOf, type Patch } from "./patch.ts";

/** The voxels whose coordinate along `axis` is `index`. */
export interface Slice {
  readonly axis: Axis;
  readonly index: number;
}

/** Voxel coordinates along a slice's two other axes, the lower first, which is also a slice's order in memory. */
export type SlicePoint = readonly [number, number];

/** A whole slice of labels. It is empty where the slice lies outside the grid. */
export interface Section extends Patch {
  readonly width: number;
  readonly height: number;
}

export const axesAcross = (axis: Axis): readonly [Axis, Axis] => [axis === 0 ? 1 : 0, axis === 2 ? 1 : 2];

export const toSlicePoint = (axis: Axis, point: Vec3): SlicePoint => [
  point[axesAcross(axis)[0]],
  point[axesAcross(axis)[1]],
];

export const toVoxelPoint = ({ axis, index }: Slice, point: SlicePoint): VoxelPoint =>
  perAxis((i) => (i === axis ? index : point[axesAcross(axis).indexOf(i)]));

export const apart = (a: SlicePoint, b: SlicePoint): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const sliceBox = (size: Vec3, { axis, index }: Slice): Box =>
  clipBox(
    { start: perAxis((i) => (i === axis ? index : 0)), end: perAxis((i) => (i === axis ? index + 1 : size[i])) },
    size,
  );

export function sectionOf({ grid: { size }, data }: Volume<Uint8Array>, slice: Slice): Section {
  const patch = patchOf(size, sliceBox(size, slice), (index) => data[index]);
  const [width, height] = patch.data.length === 0 ? [0, 0] : toSlicePoint(slice.axis, size);
  return { ...patch, width, height };
}

/** The point of a section's voxel. */
export const pointAt = ({ width }: Section, offset: number): SlicePoint => [offset % width, Math.floor(offset / width)];
