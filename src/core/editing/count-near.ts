import { AXES, type Vec3 } from "../geometry/vector.ts";

/** For each voxel, how many of the mask's are within `reach` of it along every axis. */
export function countNear(mask: Uint8Array, size: Vec3, reach: Vec3): Uint16Array {
  let [counts, next] = [Uint16Array.from(mask), new Uint16Array(mask.length)];
  for (const axis of AXES) {
    const [length, margin] = [size[axis], reach[axis]];
    const stride = [1, size[0], size[0] * size[1]][axis];
    for (let block = 0; block < mask.length; block += stride * length) {
      for (let first = block; first < block + stride; first++) {
        for (let i = -margin, sum = 0; i < length; i++) {
          if (i + margin < length) sum += counts[first + (i + margin) * stride];
          if (i > margin) sum -= counts[first + (i - margin - 1) * stride];
          if (i >= 0) next[first + i * stride] = sum;
        }
      }
    }
    [counts, next] = [next, counts];
  }
  return counts;
}
