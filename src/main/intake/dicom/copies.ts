import { readStart } from "../files/read-bytes.ts";
import { groupBy } from "../group-by.ts";
import type { Image } from "./image.ts";
import { groupByPosition, type PlacedImage } from "./positions.ts";

/** Keeps one of each image that occurs in several files under one UID, and a whole one if there is one. */
export function dropCopies(images: readonly Image[]): Image[] {
  // The UID alone is not enough, as some anonymisers give every file the same one.
  const keyOf = ({ stored, placement, evidence, instanceNumber, timePoint, acquisitionNumber }: Image): string =>
    [
      stored.pixels.instanceUid || stored.pixels.file.path,
      stored.frame,
      placement?.position,
      instanceNumber,
      timePoint,
      acquisitionNumber,
      evidence.echoMs,
      evidence.seconds,
      evidence.imageType,
    ].join();
  return groupBy(images, keyOf).map((copies) => copies.find((copy) => !copy.isCut) ?? copies[0]);
}

/**
 * A second export gives its copies new UIDs, and only their pixels tell them from a second time point. Keeps one image
 * for each position if all the others are such copies, which for real time points fails at the first comparison.
 */
export function dropRenamedCopies(images: PlacedImage[]): PlacedImage[] {
  const positions = groupByPosition(images);
  const middle = positions.length >> 1;
  const fromMiddle = [...positions.slice(middle), ...positions.slice(0, middle)];
  const onlyCopies = fromMiddle.every(([first, ...rest]) => rest.every((other) => isCopy(first, other)));
  return onlyCopies ? positions.map(([first]) => first) : images;
}

/** The last pair of files that were compared, since all frames of a multi-frame file ask the same question. */
const lastCompared = new WeakMap<object, { other: object; equal: boolean }>();

const markOf = ({ stored, evidence, timePoint, acquisitionNumber }: Image): string =>
  [stored.frame, stored.slope, evidence.seconds, timePoint, acquisitionNumber].join();

function isCopy(original: Image, other: Image): boolean {
  if (markOf(original) !== markOf(other)) return false;
  const [a, b] = [original.stored, other.stored];
  const known = lastCompared.get(b.pixels);
  if (known?.other === a.pixels) return known.equal;
  let equal = false;
  try {
    const [first, second] = [a.pixels, b.pixels].map(({ file, pixelOffset }) =>
      readStart(file, file.sizeBytes).subarray(pixelOffset),
    );
    equal = first.length > 0 && first.equals(second);
  } catch {
    // A file that cannot be read is named when it is loaded.
  }
  lastCompared.set(b.pixels, { other: a.pixels, equal });
  return equal;
}
