import { uprightGrid, voxelCount } from "../../core/geometry/grid.ts";
import type { Field, Shape } from "./shapes.ts";
import type { Tissue } from "./tissues.ts";

export const PHANTOM_GRID = uprightGrid([176, 224, 192], [-88, -116, -98], 1);

/** The brightness of each voxel of `PHANTOM_GRID` in the four sequences. */
export type Canvas = readonly Uint16Array[];

export const blankCanvas = (): Canvas => Array.from({ length: 4 }, () => new Uint16Array(voxelCount(PHANTOM_GRID)));

/** Shapes give distances only roughly, so a stride along a row takes this share of one. */
const STRIDE = 0.7;

/** Visits a shape in runs of voxels along each row, with the share of each voxel that the shape fills. */
function trace(
  shape: Shape,
  visit: (start: number, end: number, share: number, x: number, y: number, z: number) => void,
): void {
  const [nx, ny, nz] = PHANTOM_GRID.size;
  const [x0, y0, z0] = PHANTOM_GRID.voxelToPatient.origin;
  for (let k = 0; k < nz; k++) {
    for (let j = 0; j < ny; j++) {
      const row = (k * ny + j) * nx;
      for (let i = 0; i < nx;) {
        const distance = shape(x0 + i, y0 + j, z0 + k);
        const end = Math.min(nx, i + Math.max(1, Math.floor(Math.abs(distance) * STRIDE)));
        if (distance < 0.6) visit(row + i, row + end, Math.min(1, 0.5 - distance / 1.2), x0 + i, y0 + j, z0 + k);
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
