import { uprightGrid, voxelCount } from "../../core/geometry/grid.ts";
import type { Field, Shape } from "./shapes.ts";
import type { Tissue } from "./tissues.ts";

export const PHANTOM_GRID = uprightGrid([176, 224, 192], [-88, -116, -98], 1);

/** The brightness of each voxel of `PHANTOM_GRID` in the four sequences. */
export type Canvas = readonly Uint16Array[];

export const blankCanvas = (): Canvas => Array.from({ length: 4 }, () => new Uint16Array(voxelCount(PHANTOM_GRID)));

/** Shapes give distances only roughly, so a stride takes this share of one. */
const STRIDE = 0.7;
/** The width over which a shape's edge fades. */
const EDGE_MM = 1.2;
/** Rows are taken in square bundles of this side, which cross empty and solid stretches together. */
const BUNDLE = 4;
const BUNDLE_REACH_MM = 4.5;

/** Is given a run of voxels along a row, the share of each that a shape fills, and where the run starts. */
type Visit = (start: number, end: number, share: number, x: number, y: number, z: number) => void;

const [NX, NY, NZ] = PHANTOM_GRID.size;
const [X0, Y0, Z0] = PHANTOM_GRID.voxelToPatient.origin;

function traceRow(shape: Shape, visit: Visit, from: number, to: number, j: number, k: number, solid: boolean): void {
  const row = (k * NY + j) * NX;
  for (let i = from; i < to;) {
    const distance = solid ? -2 * NX : shape(X0 + i, Y0 + j, Z0 + k);
    const end = Math.min(to, i + Math.max(1, Math.floor(Math.abs(distance) * STRIDE)));
    const share = Math.min(1, 0.5 - distance / EDGE_MM);
    if (share > 0) visit(row + i, row + end, share, X0 + i, Y0 + j, Z0 + k);
    i = end;
  }
}

function trace(shape: Shape, visit: Visit): void {
  const middle = (BUNDLE - 1) / 2;
  for (let k = 0; k < NZ; k += BUNDLE) {
    for (let j = 0; j < NY; j += BUNDLE) {
      for (let i = 0; i < NX;) {
        const distance = shape(X0 + i + middle, Y0 + j + middle, Z0 + k + middle);
        const clear = Math.abs(distance) - BUNDLE_REACH_MM;
        const end = Math.min(NX, i + BUNDLE + Math.max(0, Math.floor(clear * STRIDE)));
        for (let n = 0; n < BUNDLE ** 2 && distance < BUNDLE_REACH_MM; n++) {
          traceRow(shape, visit, i, end, j + (n % BUNDLE), k + Math.floor(n / BUNDLE), clear > 0);
        }
        i = end;
      }
    }
  }
}

/** Lays a tissue over what is there. `opacity` lets that show through. */
export function paint(canvas: Canvas, shape: Shape, tissue: Tissue, opacity?: Field): void {
  trace(shape, (start, end, share, x, y, z) => {
    for (let i = start; i < end; i++) {
      const cover = opacity ? share * Math.min(1, Math.max(0, opacity(x + i - start, y, z))) : share;
      for (let c = 0; c < 4; c++) canvas[c][i] += cover * (tissue[c] - canvas[c][i]);
    }
  });
}

export function mark(labels: Uint8Array, shape: Shape, label: number): void {
  trace(shape, (start, end, share) => {
    if (share > 0.5) labels.fill(label, start, end);
  });
}
