import { groupBy } from "../group-by.ts";
import { groupByPosition, repeatsPositions, type PlacedImage } from "./positions.ts";

type Counter = (image: PlacedImage) => number | undefined;

/** Numbers that may be the same for all slices of one volume. */
const VOLUME_COUNTERS: readonly Counter[] = [
  (image) => image.timePoint,
  (image) => image.acquisitionNumber,
  (image) => image.evidence.seconds,
  (image) => image.triggerMs,
  (image) => image.evidence.bValue,
  (image) => (image.stored.pixels.frameCount > 1 || image.stored.tile ? image.instanceNumber : undefined),
];

/** Numbers that may run on from slice to slice, and from one volume to the next. */
const SLICE_COUNTERS: readonly Counter[] = [
  (image) => image.evidence.seconds,
  (image) => image.triggerMs,
  (image) => image.instanceNumber,
  (image) => image.stored.frame,
];

/** The volumes in order of time. Images that cannot be told apart stay together, and so make no regular stack. */
export function splitTimePoints(images: PlacedImage[]): PlacedImage[][] {
  const positions = groupByPosition(images);
  const depth = positions.reduce((most, group) => Math.max(most, group.length), 1);
  if (depth === 1) return [images];
  for (const counter of VOLUME_COUNTERS) {
    const volumes = groupBy(images, counter);
    if (volumes.length === depth && !volumes.some(repeatsPositions)) {
      return volumes.sort(([a], [b]) => (counter(a) ?? 0) - (counter(b) ?? 0));
    }
  }
  // Dealing the images out in turn would mix two volumes if one of them lacked a slice.
  if (positions.some((group) => group.length < depth)) return [images];
  for (const counter of SLICE_COUNTERS) {
    const value = (image: PlacedImage): number => counter(image) ?? NaN;
    const dealt = positions.map((group) => group.toSorted((a, b) => value(a) - value(b)));
    const volumes = Array.from({ length: depth }, (_, turn) => dealt.map((group) => group[turn]));
    const isInterleaved = dealt.every((group) => group.every((image, turn) => value(image) === value(group[0]) + turn));
    if (isInterleaved || followOneAnother(volumes.map((volume) => volume.map(value)))) return volumes;
  }
  return [images];
}

const followOneAnother = (volumes: readonly number[][]): boolean =>
  volumes
    .slice(1)
    .every((values, i) => values.reduce((a, b) => Math.min(a, b)) > volumes[i].reduce((a, b) => Math.max(a, b)));
