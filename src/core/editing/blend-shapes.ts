import type { Vec3 } from "../geometry/vector.ts";
import { squaredDistancesMm } from "../image/distance.ts";
import { holesIn } from "./flood.ts";

/** An area of a slice, as all that its outer outline holds, less its holes. */
export interface Shape {
  readonly filled: Uint8Array;
  readonly holes: Uint8Array;
}

export function shapeOf(inside: Uint8Array, size: Vec3): Shape {
  const holes = holesIn(inside, size, 2);
  return { filled: inside.map((value, i) => value + holes[i]), holes };
}

/** Negative inside. */
function signedDistances(inside: Uint8Array, size: Vec3): Float32Array | undefined {
  if (!inside.includes(1)) return undefined;
  const [toInside, toOutside] = [inside, inside.map((value) => 1 - value)].map((mask) =>
    squaredDistancesMm(mask, size, [1, 1, 1]),
  );
  return toInside.map((squared, i) => (squared > 0 ? Math.sqrt(squared) - 0.5 : 0.5 - Math.sqrt(toOutside[i])));
}

/** The same shape, shrunk until it has just gone. */
function vanished(distances: Float32Array | undefined): Float32Array | undefined {
  const deepest = distances?.reduce((least, distance) => Math.min(least, distance)) ?? 0;
  return distances?.map((distance) => distance - deepest);
}

/** Whether a voxel is inside, a `share` of the way from one slice to the other. */
type Blend = (i: number, share: number) => boolean;

function blendMasks(from: Uint8Array, to: Uint8Array, size: Vec3): Blend {
  const [first, last] = [from, to].map((mask) => signedDistances(mask, size));
  const [near, far] = [first ?? vanished(last), last ?? vanished(first)];
  return near && far ? (i, share) => near[i] + share * (far[i] - near[i]) < 0 : () => false;
}

/**
 * Blends signed distances (Raya and Udupa, 1990). Outer outlines and holes are blended apart, or else
 * a thin ring would fade away between a narrow slice and a wide one.
 */
export function blendShapes(from: Shape, to: Shape, size: Vec3): Blend {
  const [filled, hole] = [blendMasks(from.filled, to.filled, size), blendMasks(from.holes, to.holes, size)];
  return (i, share) => filled(i, share) && !hole(i, share);
}
