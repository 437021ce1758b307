import { boxSize, boxVoxels, intersectBoxes, joinBoxes, type Box } from "../../../core/geometry/box.ts";
import { AXES, mainAxis, perAxis, type Axis, type Vec3 } from "../../../core/geometry/vector.ts";
import { roundUp, type Window } from "../networks/run-window.ts";

/** Enlarges a box evenly to allowed sides, and slides it so that as much of it as possible lies within `bounds`. */
export function fitBox(wanted: Box, bounds: Box, multiple: Vec3, least: Vec3 = multiple): Box {
  const box = intersectBoxes(wanted, bounds);
  const sides = perAxis((i) => roundUp(Math.max(boxSize(box)[i], least[i]), multiple[i]));
  const start = perAxis((i) => {
    const centred = Math.floor((box.start[i] + box.end[i] - sides[i]) / 2);
    const [a, b] = [bounds.start[i], bounds.end[i] - sides[i]];
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), centred));
  });
  return { start, end: perAxis((i) => start[i] + sides[i]) };
}

/** Joins boxes until no two overlap. */
export function mergeBoxes(boxes: readonly Box[]): Box[] {
  const apart: Box[] = [];
  for (let box of boxes) {
    for (let other; (other = apart.findIndex((each) => boxVoxels(intersectBoxes(each, box)) > 0)) >= 0;) {
      box = joinBoxes(box, apart.splice(other, 1)[0]);
    }
    apart.push(box);
  }
  return apart;
}

export const withRange = (box: Box, axis: Axis, start: number, end: number): Box => ({
  start: perAxis((i) => (i === axis ? start : box.start[i])),
  end: perAxis((i) => (i === axis ? end : box.end[i])),
});

const TILE_OVERLAP = 12;

/** Cuts a box, whose sides are multiples of `multiple`, into overlapping windows of at most `maxVoxels`. */
export function tileBox(box: Box, multiple: number, maxVoxels: number): Window[] {
  const size = boxSize(box);
  const counts = [1, 1, 1];
  const sides = (): Vec3 =>
    perAxis((i) => {
      const overlaps = Math.min(counts[i] - 1, 2) * TILE_OVERLAP;
      return Math.min(size[i], roundUp(size[i] / counts[i] + overlaps, multiple));
    });
  while (sides().reduce((a, b) => a * b) > maxVoxels) counts[mainAxis(sides())]++;

  let parts = [box];
  for (const axis of AXES) {
    const edge = (n: number): number => box.start[axis] + Math.round((n * size[axis]) / counts[axis]);
    parts = parts.flatMap((part) =>
      Array.from({ length: counts[axis] }, (_, n) => withRange(part, axis, edge(n), edge(n + 1))),
    );
  }
  return parts.map((kept) => ({ kept, box: fitBox(kept, box, [multiple, multiple, multiple], sides()) }));
}

export const sliceOf = (box: Box, z: number): Box => withRange(box, 2, z, z + 1);
