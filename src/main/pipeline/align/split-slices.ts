import { mapPoint } from "../../../core/geometry/affine.ts";
import { spacingMm } from "../../../core/geometry/grid.ts";
import { mainAxis, perAxis, scale } from "../../../core/geometry/vector.ts";
import type { Volume } from "../../../core/image/volume.ts";

const THICK_MM = 3;
/** Catmull-Rom weights a quarter of a slice from a slice's middle: the slice behind, itself, and the two ahead. */
const [BEHIND, OWN, NEXT, BEYOND] = [-9 / 128, 111 / 128, 29 / 128, -3 / 128];

/**
 * Splits thick slices in two by cubic interpolation. Linear interpolation alone blurs more between slices than at
 * them, which pulls a registration towards positions where the slices of two stacks coincide.
 */
export function splitSlices(volume: Volume<Float32Array>): Volume<Float32Array> {
  const { grid, data: source } = volume;
  const axis = mainAxis(spacingMm(grid));
  if (spacingMm(grid)[axis] < THICK_MM) return volume;
  const count = grid.size[axis];
  const stride = [1, grid.size[0], grid.size[0] * grid.size[1]][axis];
  const data = new Float32Array(2 * source.length);
  for (let block = 0, to = 0; block < source.length; block += count * stride) {
    for (let half = 0; half < 2 * count; half++) {
      const ahead = half % 2 === 0 ? -1 : 1;
      const [a, b, c, d] = [-1, 0, 1, 2].map(
        (n) => block + stride * Math.min(count - 1, Math.max(0, (half >> 1) + n * ahead)),
      );
      for (let i = 0; i < stride; i++) {
        data[to++] = BEHIND * source[a + i] + OWN * source[b + i] + NEXT * source[c + i] + BEYOND * source[d + i];
      }
    }
  }
  const origin = mapPoint(
    grid.voxelToPatient,
    perAxis((i) => (i === axis ? -0.25 : 0)),
  );
  const axes = perAxis((i) => scale(grid.voxelToPatient.axes[i], i === axis ? 0.5 : 1));
  return {
    data,
    grid: { size: perAxis((i) => grid.size[i] * (i === axis ? 2 : 1)), voxelToPatient: { origin, axes } },
  };
}
