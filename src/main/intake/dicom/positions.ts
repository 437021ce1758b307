import { cross, dot } from "../../../core/geometry/vector.ts";
import type { Image, Placement } from "./image.ts";

export interface PlacedImage extends Image {
  readonly placement: Placement;
}

export const isPlaced = (image: Image): image is PlacedImage => image.placement !== undefined;

const SAME_POSITION_MM = 0.05;

/** Parallel images in order along their normal, with those that share a position together. */
export function groupByPosition(images: readonly PlacedImage[]): PlacedImage[][] {
  const normal = cross(images[0].placement.across, images[0].placement.down);
  const heights = images.map((image) => ({ image, heightMm: dot(image.placement.position, normal) }));
  const groups: PlacedImage[][] = [];
  let lastMm = -Infinity;
  for (const { image, heightMm } of heights.sort((a, b) => a.heightMm - b.heightMm)) {
    if (heightMm - lastMm > SAME_POSITION_MM) {
      groups.push([]);
      lastMm = heightMm;
    }
    groups[groups.length - 1].push(image);
  }
  return groups;
}

export const repeatsPositions = (images: readonly PlacedImage[]): boolean =>
  groupByPosition(images).length < images.length;
