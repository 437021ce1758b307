import { AXES, type Vec3 } from "../geometry/vector.ts";

/** Replaces each value by the least of `line[j] + (stepMm * (i - j)) ** 2`: the lower envelope of parabolas. */
function spread(
  line: Float64Array,
  stepMm: number,
  apexes: Int32Array,
  starts: Float64Array,
  heights: Float64Array,
): void {
  const weight = stepMm * stepMm;
  let top = -1;
  for (let i = 0; i < line.length; i++) {
    if (line[i] === Infinity) continue;
    let start = -Infinity;
    for (; top >= 0; top--) {
      start = ((line[i] - heights[top]) / weight / (i - apexes[top]) + i + apexes[top]) / 2;
      if (start > starts[top]) break;
    }
    top++;
    [apexes[top], starts[top], heights[top]] = [i, top === 0 ? -Infinity : start, line[i]];
  }
  for (let i = 0, k = 0; top >= 0 && i < line.length; i++) {
    while (k < top && starts[k + 1] < i) k++;
    line[i] = heights[k] + weight * (i - apexes[k]) ** 2;
  }
}

/** The exact squared distance from each voxel to the nearest that is not 0 (Felzenszwalb and Huttenlocher, 2012). */
export function squaredDistancesMm(mask: Uint8Array, size: Vec3, spacingMm: Vec3): Float32Array {
  const distances = new Float32Array(mask.length);
  for (let i = 0; i < mask.length; i++) if (mask[i] === 0) distances[i] = Infinity;
  for (const axis of AXES) {
    const length = size[axis];
    const stride = [1, size[0], size[0] * size[1]][axis];
    const [line, starts, heights] = AXES.map(() => new Float64Array(length));
    const apexes = new Int32Array(length);
    for (let block = 0; block < mask.length; block += stride * length) {
      for (let first = block; first < block + stride; first++) {
        for (let i = 0; i < length; i++) line[i] = distances[first + i * stride];
        spread(line, spacingMm[axis], apexes, starts, heights);
        for (let i = 0; i < length; i++) distances[first + i * stride] = line[i];
      }
    }
  }
  return distances;
}
