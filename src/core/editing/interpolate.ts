import { wholeBox } from "../geometry/box.ts";
import { voxelIndex } from "../geometry/grid.ts";
import type { Axis, Vec3 } from "../geometry/vector.ts";
import { squaredDistancesMm } from "../image/distance.ts";
import { findIslands } from "../image/islands.ts";
import type { Volume } from "../image/volume.ts";
import { countNear } from "./count-near.ts";
import type { EditedSlice } from "./edited-slices.ts";
import { NESTING } from "./outlines.ts";
import type { Patch } from "./patch.ts";
import { pointAt, toVoxelPoint, type Section } from "./slice.ts";

/** In voxels. A correction takes along this much of the label that it adjoins, so that no gap opens between them. */
const OVERLAP = 3;

/** The separate areas that were given `label`. */
function drawnAreas({ now, was }: EditedSlice, label: number): Int32Array[] {
  const size: Vec3 = [now.width, now.height, 1];
  const drawn = now.data.map((value, i) => Number(value === label && was[i] !== label));
  if (!drawn.includes(1)) return [];
  const near = countNear(drawn, size, [OVERLAP, OVERLAP, 0]);
  const area = now.data.map((value, i) => Number(value === label && near[i] > 0));
  return findIslands(area, size).map(({ indices }) => indices);
}

/** Negative inside the areas. */
function signedDistances({ width, height }: Section, areas: readonly Int32Array[]): Float32Array {
  const inside = new Uint8Array(width * height);
  for (const area of areas) for (const i of area) inside[i] = 1;
  const [toInside, toOutside] = [inside, inside.map((value) => 1 - value)].map((mask) =>
    squaredDistancesMm(mask, [width, height, 1], [1, 1, 1]),
  );
  return toInside.map((squared, i) => (squared > 0 ? Math.sqrt(squared) - 0.5 : 0.5 - Math.sqrt(toOutside[i])));
}

/**
 * Carries what was drawn or erased on the edited slices through the slices between them, by blending signed distances
 * (Raya and Udupa, 1990). Each area is joined to those that overlap it on the next slice that has any.
 */
export function interpolate(labels: Volume<Uint8Array>, axis: Axis, slices: readonly EditedSlice[]): Patch {
  const { size } = labels.grid;
  const data = labels.data.slice();
  for (const label of NESTING) {
    const areas = slices.map((slice) => drawnAreas(slice, label));
    const join = (from: number, area: Int32Array, to: number, partners: readonly Int32Array[]): void => {
      const [first, last] = [slices[from], slices[to]];
      // Only labels that the reader covered are covered in between.
      const covered = new Set([0, ...Array.from(area, (i) => first.was[i])]);
      for (const partner of partners) for (const i of partner) covered.add(last.was[i]);
      const [near, far] = [[area], partners].map((shape) => signedDistances(first.now, shape));
      for (let index = first.index + 1; index < last.index; index++) {
        const edited = slices.find((slice) => slice.index === index);
        const share = (index - first.index) / (last.index - first.index);
        for (let i = 0; i < near.length; i++) {
          if (!(near[i] + share * (far[i] - near[i]) < 0)) continue;
          const voxel = voxelIndex(size, toVoxelPoint({ axis, index }, pointAt(first.now, i)));
          const byHand = edited && edited.was[i] !== edited.now.data[i];
          if (covered.has(labels.data[voxel]) && !byHand) data[voxel] = label;
        }
      }
    };
    areas.forEach((own, from) => {
      for (const area of own) {
        const voxels = new Set(area);
        const overlaps = (other: Int32Array): boolean => other.some((i) => voxels.has(i));
        const to = areas.findIndex((others, n) => n > from && others.some(overlaps));
        if (to >= 0) join(from, area, to, areas[to].filter(overlaps));
      }
    });
  }
  return { box: wholeBox(size), data };
}
