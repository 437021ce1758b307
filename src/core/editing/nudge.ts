import type { Vec3 } from "../geometry/vector.ts";
import { sweep } from "./brush.ts";
import { nearestOutline, nearestWhere } from "./outlines.ts";
import { emptyPatch, type Patch } from "./patch.ts";
import { apart, pointAt, type Section, type SlicePoint } from "./slice.ts";

/** A disc that pushes outlines ahead of it, and leaves behind the label that it started in. */
export interface Pusher {
  readonly label: number;
  readonly radius: number;
}

/** The largest disc at a voxel, up to `radius`, that touches no outline yet. */
export function pusherAt(section: Section, voxel: SlicePoint, radius: number): Pusher {
  const label = nearestWhere(section, voxel, 0, () => true)?.label ?? 0;
  const other = nearestWhere(section, voxel, radius, (found) => found !== label);
  return { label, radius: other ? other.distance - 0.01 : radius };
}

/** In voxels: the neighbourhood that tells which way an outline faces. */
const FACING_REACH = 3;

/**
 * Takes hold of the outline nearest to `from` and moves it with the pointer, less and less out to `reach` voxels away.
 * Only the two labels that meet there change, so other outlines stay where they are.
 */
export function dragOutline(section: Section, from: SlicePoint, to: SlicePoint, reach: number): Patch | undefined {
  const sides = nearestOutline(section, [from])?.sides[0];
  if (!sides) return undefined;
  const { box, data, width, height } = section;
  const { inner, outer } = sides;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const held: SlicePoint = [(inner.point[0] + outer.point[0]) / 2, (inner.point[1] + outer.point[1]) / 2];
  const voxelsOf = (label: number, within: number): SlicePoint[] => {
    const points: SlicePoint[] = [];
    data.forEach((value, i) => {
      if (value === label && apart(pointAt(section, i), held) <= within) points.push(pointAt(section, i));
    });
    return points;
  };
  const lead = (label: number): number =>
    voxelsOf(label, FACING_REACH).reduce((sum, [x, y], _, all) => sum + (x * dx + y * dy) / all.length, 0);
  const [behind, ahead] = lead(outer.label) > lead(inner.label) ? [inner, outer] : [outer, inner];

  const size: Vec3 = [width, height, 1];
  const swept = emptyPatch({ start: [0, 0, 0], end: size });
  const radius = Math.max(reach, apart(from, to));
  for (const [x, y] of voxelsOf(behind.label, radius)) {
    if (!nearestWhere(section, [x, y], 1, (label) => label === ahead.label)) continue;
    const share = Math.cos((Math.PI / 2) * Math.min(1, apart([x, y], behind.point) / radius)) ** 2;
    sweep(size, [x, y, 0], [x + share * dx, y + share * dy, 0], { radius: Math.SQRT1_2, flatAlong: 2 }, swept);
  }
  return { box, data: data.map((label, i) => (swept.data[i] === 1 && label === ahead.label ? behind.label : label)) };
}
