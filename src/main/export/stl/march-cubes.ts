import table from "@kitware/vtk.js/Filters/General/ImageMarchingCubes/caseTable.js";
import type { Vec3 } from "../../../core/geometry/vector.ts";

/** A closed surface, whose vertices may each slide from a voxel that is inside to a neighbour that is outside. */
export interface Net {
  readonly inner: readonly number[];
  readonly outer: readonly number[];
  /** Three vertices each, anticlockwise from outside where the voxel axes are right-handed. */
  readonly triangles: readonly number[];
}

/** The corners in the order of the table's bits. */
const CORNERS = [0, 1, 3, 2, 4, 5, 7, 6];

/** The mask must have a frame of 0. */
export function marchCubes(mask: Uint8Array, [nx, ny]: Vec3): Net {
  const offsetOf = (corner: number): number => (corner & 1) + nx * (((corner >> 1) & 1) + ny * (corner >> 2));
  const offsets = Int32Array.from(CORNERS, offsetOf);
  const edges = Array.from({ length: 12 }, (_, edge) => {
    const [from, to] = table.getEdge(edge);
    return { from: offsetOf(from), to: offsetOf(to), axis: (to - from) >> 1 };
  });
  const [inner, outer, triangles]: number[][] = [[], [], []];
  // For each voxel and axis, the vertex on that edge, counted from 1.
  const vertices = new Int32Array(3 * mask.length);
  for (let cube = 0, end = mask.length - offsetOf(7); cube < end; cube++) {
    let corners = 0;
    for (let n = 0; n < 8; n++) corners |= mask[cube + offsets[n]] << n;
    if (corners === 0 || corners === 255) continue;
    for (const edge of table.getCase(corners)) {
      if (edge < 0) break;
      const { from, to, axis } = edges[edge];
      const key = 3 * (cube + from) + axis;
      if (vertices[key] === 0) {
        vertices[key] = inner.push(cube + (mask[cube + from] ? from : to));
        outer.push(cube + (mask[cube + from] ? to : from));
      }
      triangles.push(vertices[key] - 1);
    }
  }
  return { inner, outer, triangles };
}
