import { boxSize, boxVoxels, intersectBoxes, joinBoxes, wholeBox, widenBox, type Box } from "../geometry/box.ts";
import { voxelAt, voxelIndex } from "../geometry/grid.ts";
import { add, type Vec3 } from "../geometry/vector.ts";
import { findIslands, type Island } from "../image/islands.ts";
import { type Volume } from "../image/volume.ts";
import { blendShapes, shapeOf, type Shape } from "./blend-shapes.ts";
import { countNear } from "./count-near.ts";
import type { EditedSlice, EditedSlices } from "./edited-slices.ts";
import { NESTING } from "./outlines.ts";
import { clipBox, patchOf, type Patch } from "./patch.ts";
import { toSlicePoint, toVoxelPoint } from "./slice.ts";

/** In voxels. A correction takes along this much of the label that it adjoins, so that no gap opens between them. */
const OVERLAP = 3;

/** One connected part of what was given a label on a slice. */
interface Area extends Island {
  readonly slice: EditedSlice;
}

function drawnAreas(slice: EditedSlice, label: number, flat: Vec3): Area[] {
  const { now, was } = slice;
  const drawn = patchOf(flat, wholeBox(flat), (i) => Number(now.data[i] === label && was[i] !== label)).data;
  if (!drawn.includes(1)) return [];
  const near = countNear(drawn, flat, [OVERLAP, OVERLAP, 0]);
  const mask = patchOf(flat, wholeBox(flat), (i) => Number(now.data[i] === label && near[i] > 0)).data;
  return findIslands(mask, flat)
    .filter(({ indices }) => indices.some((i) => drawn[i] === 1))
    .map((island) => ({ ...island, slice }));
}

/** The shapes of areas on two slices, in a box around both. */
function shapesOf(first: Area, others: readonly Area[], flat: Vec3): { box: Box; from: Shape; to: Shape } {
  const box = clipBox(widenBox(others.map((area) => area.box).reduce(joinBoxes, first.box), [1, 1, 0]), flat);
  const [from, to] = [[first], others].map((areas) => {
    const inside = new Uint8Array(flat[0] * flat[1]);
    for (const { indices } of areas) for (const i of indices) inside[i] = 1;
    return shapeOf(patchOf(flat, box, (i) => inside[i]).data, boxSize(box));
  });
  return { box, from, to };
}

/** The areas whose outer outlines overlap that of `area`, on the next slice that has any. */
function partnersOf(area: Area, areas: readonly Area[], flat: Vec3): Area[] {
  const overlaps = (other: Area): boolean => {
    if (boxVoxels(intersectBoxes(area.box, other.box)) === 0) return false;
    const { from, to } = shapesOf(area, [other], flat);
    return from.filled.some((value, i) => value === 1 && to.filled[i] === 1);
  };
  const next = areas.find((other) => other.slice.index > area.slice.index && overlaps(other));
  return areas.filter((other) => other.slice === next?.slice && overlaps(other));
}

/** Carries what was drawn or erased on the edited slices through the slices between them. */
export function interpolate(labels: Volume<Uint8Array>, { axis, slices }: EditedSlices): Patch {
  const { size } = labels.grid;
  const flat: Vec3 = [...toSlicePoint(axis, size), 1];
  const data = labels.data.slice();

  function join(area: Area, partners: readonly Area[], label: number): void {
    const [first, last] = [area.slice.index, partners[0].slice.index];
    // Only labels that the reader covered are covered in between.
    const covered = new Set([0]);
    for (const { slice, indices } of [area, ...partners]) for (const i of indices) covered.add(slice.was[i]);
    const { box, from, to } = shapesOf(area, partners, flat);
    const isInside = blendShapes(from, to, boxSize(box));
    for (let index = first + 1; index < last; index++) {
      const edited = slices.find((slice) => slice.index === index);
      for (let n = 0; n < from.filled.length; n++) {
        if (!isInside(n, (index - first) / (last - first))) continue;
        const [x, y] = add(box.start, voxelAt(boxSize(box), n));
        const voxel = voxelIndex(size, toVoxelPoint({ axis, index }, [x, y]));
        const isByHand = edited && edited.was[x + y * flat[0]] !== labels.data[voxel];
        if (covered.has(labels.data[voxel]) && !isByHand) data[voxel] = label;
      }
    }
  }

  for (const label of NESTING) {
    const areas = slices.flatMap((slice) => drawnAreas(slice, label, flat));
    for (const area of areas) {
      const partners = partnersOf(area, areas, flat);
      if (partners.length > 0) join(area, partners, label);
    }
  }
  return { box: wholeBox(size), data };
}
