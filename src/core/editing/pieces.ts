import { voxelAt } from "../geometry/grid.ts";
import type { VoxelPoint } from "../geometry/affine.ts";
import type { Box } from "../geometry/box.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { islandCentre } from "../image/island-centre.ts";
import { countVoxels, type Span } from "./spans.ts";

/** An island of whole tumour, kept as spans so that a stroke need not flood it again voxel by voxel. */
export interface Piece {
  /** In order, and each within one row. */
  readonly spans: readonly Span[];
  readonly voxels: number;
}

/** Gives each span the place of the first one that it is joined to by faces, edges or corners. */
function joinSpans(spans: readonly Span[], [nx, ny]: Vec3): Int32Array {
  const first = Int32Array.from(spans.keys());
  const rootOf = (n: number): number => {
    while (first[n] !== n) n = first[n] = first[first[n]];
    return n;
  };
  // The four neighbouring rows that come earlier.
  for (const [dy, dz] of [
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ]) {
    const shift = (dz * ny + dy) * nx;
    for (let n = 0, from = 0; n < spans.length; n++) {
      const { start, end } = spans[n];
      const row = Math.floor(start / nx);
      if ((row % ny) + dy < 0 || (row % ny) + dy >= ny) continue;
      const low = Math.max(start - 1, row * nx) + shift;
      const high = Math.min(end + 1, (row + 1) * nx) + shift;
      while (spans[from].end <= low) from++;
      for (let other = from; spans[other].start < high; other++) {
        const a = rootOf(n);
        const b = rootOf(other);
        first[Math.max(a, b)] = Math.min(a, b);
      }
    }
  }
  return first.map(rootOf);
}

/** The pieces that spans in order form, largest first. */
export function piecesOf(spans: readonly Span[], size: Vec3): Piece[] {
  const pieces = new Map<number, { spans: Span[]; voxels: number }>();
  joinSpans(spans, size).forEach((root, n) => {
    const piece = pieces.get(root) ?? { spans: [], voxels: 0 };
    if (root === n) pieces.set(root, piece);
    piece.spans.push(spans[n]);
    piece.voxels += spans[n].end - spans[n].start;
  });
  return [...pieces.values()].sort((a, b) => b.voxels - a.voxels);
}

export function indicesOf(spans: readonly Span[]): Int32Array {
  const indices = new Int32Array(countVoxels(spans));
  let count = 0;
  for (const { start, end } of spans) for (let i = start; i < end; i++) indices[count++] = i;
  return indices;
}

export function boxAround(spans: readonly Span[], size: Vec3): Box {
  const [start, end]: [number, number, number][] = [[...size], [0, 0, 0]];
  for (const span of spans) {
    voxelAt(size, span.start).forEach((at, i) => {
      start[i] = Math.min(start[i], at);
      end[i] = Math.max(end[i], at + (i === 0 ? span.end - span.start : 1));
    });
  }
  return { start, end };
}

/** Its `islandCentre`, which only the largest axial slices decide. */
export function pieceCentre({ spans }: Piece, size: Vec3): VoxelPoint {
  const sliceOf = ({ start }: Span): number => Math.floor(start / (size[0] * size[1]));
  const counts = new Int32Array(size[2]);
  for (const span of spans) counts[sliceOf(span)] += span.end - span.start;
  const most = Math.max(...counts);
  return islandCentre(indicesOf(spans.filter((span) => counts[sliceOf(span)] === most)), size);
}
