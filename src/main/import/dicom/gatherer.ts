import { chain, determinant, invert, mapPoint, type Affine, type VoxelPoint } from "../../../core/geometry/affine.ts";
import { boxReached, intersectBoxes, wholeBox, type Box } from "../../../core/geometry/box.ts";
import { patientToVoxel, voxelVolumeMl, type Grid } from "../../../core/geometry/grid.ts";
import { add, AXES, dot, length, scale } from "../../../core/geometry/vector.ts";
import type { ImportedSegment } from "../../../core/transfer/segments.ts";
import type { Layer } from "./layers.ts";
import { checkLimit } from "./limits.ts";

/** A segment's shape in one plane. */
export interface Sheet {
  /** From (u, v, w) to the patient. Its third axis is the unit normal along which `layer` is measured. */
  readonly plane: Affine<"voxel", "patient">;
  readonly layer: Layer;
  readonly bounds: readonly [u0: number, v0: number, u1: number, v1: number];
  readonly holds: (u: number, v: number) => boolean;
}

/** Borders often run through voxel centres. Rounding in the file must not choose the side. */
const TIE_BREAK = 0.006;

/** So that w is the distance that a layer is measured in. */
function fromZero({ origin, axes }: Sheet["plane"]): Sheet["plane"] {
  return { origin: add(origin, scale(axes[2], -dot(origin, axes[2]))), axes };
}

/** The voxels whose centres lie in the sheet. */
function voxelsIn(
  { layer: [from, to], holds }: Sheet,
  toSheet: Affine<"voxel", "voxel">,
  box: Box,
  grid: Grid,
): number[] {
  const [du, dv, dw] = toSheet.axes[0];
  const indices = [];
  for (let z = box.start[2]; z < box.end[2]; z++) {
    for (let y = box.start[1]; y < box.end[1]; y++) {
      const [u, v, w] = mapPoint(toSheet, [0, y, z]).map((value) => value + TIE_BREAK);
      const [a, b] = [(from - w) / (dw || 1e-12), (to - w) / (dw || 1e-12)];
      const end = Math.min(box.end[0], Math.max(a, b));
      const row = (z * grid.size[1] + y) * grid.size[0];
      for (let x = Math.max(box.start[0], Math.ceil(Math.min(a, b))); x < end; x++) {
        if (holds(u + x * du, v + x * dv)) indices.push(row + x);
      }
    }
  }
  return indices;
}

/** Estimated from points half a millimetre apart, or for a large sheet from 100 each way. */
function outsideMl({ plane, bounds, layer, holds }: Sheet, toGrid: Affine<"voxel", "voxel">, { size }: Grid): number {
  const [du, dv] = [0, 1].map((i) => {
    const span = bounds[i + 2] - bounds[i];
    return span / Math.min(100, Math.ceil(2 * span * length(plane.axes[i]))) || 1;
  });
  const isOutside = (point: VoxelPoint): boolean => AXES.some((i) => point[i] < -0.5 || point[i] > size[i] - 0.5);
  let points = 0;
  for (let v = bounds[1] + dv / 2; v < bounds[3]; v += dv) {
    for (let u = bounds[0] + du / 2; u < bounds[2]; u += du) {
      if (holds(u, v) && isOutside(mapPoint(toGrid, [u, v, (layer[0] + layer[1]) / 2]))) points++;
    }
  }
  return (points * du * dv * Math.abs(determinant(plane)) * (layer[1] - layer[0])) / 1000;
}

/** Collects a file's sheets as voxels of the case, a sheet at a time. */
export class Gatherer {
  readonly #found = new Map<number, { parts: Int32Array[]; outsideMl: number }>();
  #totalMl = 0;

  add(segment: number, sheet: Sheet, grid: Grid): void {
    const toGrid = chain(fromZero(sheet.plane), patientToVoxel(grid));
    const [[u0, v0, u1, v1], [from, to]] = [sheet.bounds, sheet.layer];
    const reach = boxReached([u0, v0, from], [u1, v1, to], toGrid);
    const indices = voxelsIn(sheet, invert(toGrid), intersectBoxes(reach, wholeBox(grid.size)), grid);
    this.#totalMl += indices.length * voxelVolumeMl(grid);
    checkLimit(this.#totalMl / 1000, "litres of segments on the case's grid");
    const found = this.#found.get(segment) ?? { parts: [], outsideMl: 0 };
    found.parts.push(Int32Array.from(indices));
    if (AXES.some((i) => reach.start[i] < 0 || reach.end[i] > grid.size[i])) {
      found.outsideMl += outsideMl(sheet, toGrid, grid);
    }
    this.#found.set(segment, found);
  }

  voxelsOf(segment: number): Pick<ImportedSegment, "indices" | "outsideMl"> {
    const { parts = [], outsideMl = 0 } = this.#found.get(segment) ?? {};
    const all = new Int32Array(parts.reduce((sum, part) => sum + part.length, 0));
    let count = 0;
    for (const part of parts) {
      all.set(part, count);
      count += part.length;
    }
    all.sort();
    count = 0;
    for (let n = 0; n < all.length; n++) if (n === 0 || all[n] !== all[count - 1]) all[count++] = all[n];
    return { indices: all.subarray(0, count), outsideMl };
  }
}
