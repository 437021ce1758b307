import type { Grid } from "../../../core/geometry/grid.ts";
import { add, cross, distance, dot, length, scale, subtract } from "../../../core/geometry/vector.ts";
import { listSome } from "../../../core/text.ts";
import { shortName } from "../files/input-file.ts";
import { isPlausibleSpacing } from "../limits.ts";
import type { Image } from "./image.ts";
import type { PlacedImage } from "./positions.ts";

const mm = (value: number): string => `${Number(value.toFixed(2))} mm`;

export const nameSlice = (image: Image, index: number): string =>
  `slice ${index + 1} (${shortName(image.stored.pixels.file.path)})`;

/** Says where slices are missing or unevenly spaced, if the images do not lie on the grid. */
export function findIrregularity(
  images: readonly PlacedImage[],
  { voxelToPatient: { origin, axes } }: Grid,
): string | undefined {
  const points = images.map(({ placement }) => placement.position);
  const normal = cross(images[0].placement.across, images[0].placement.down);
  const stepMm = dot(axes[2], normal);
  // Enough for positions that were rounded to a tenth of a millimetre.
  const toleranceMm = Math.min(stepMm / 4, Math.max(0.15, stepMm * 0.02));
  const astray = images.flatMap((image, i) =>
    distance(points[i], add(origin, scale(axes[2], i))) > toleranceMm ? [nameSlice(image, i)] : [],
  );
  if (astray.length === 0) {
    return isPlausibleSpacing(stepMm) && stepMm > length(axes[2]) / 2
      ? undefined
      : "Its slice positions make no stack. Export the series again.";
  }

  const stepsMm = points.slice(1).map((point, i) => dot(subtract(point, points[i]), normal));
  const usualMm = stepsMm.toSorted((a, b) => a - b)[(stepsMm.length - 1) >> 1];
  const odd = stepsMm
    .map((gapMm, i) => ({ gapMm, i, steps: Math.round(gapMm / usualMm) }))
    .filter(({ gapMm }) => Math.abs(gapMm - usualMm) > toleranceMm / 2);
  const between = (i: number): string => `between ${nameSlice(images[i], i)} and ${nameSlice(images[i + 1], i + 1)}`;
  const gaps = odd.filter(
    ({ gapMm, steps }) => steps > 1 && Math.abs(gapMm - steps * usualMm) <= (toleranceMm * steps) / 2,
  );
  if (gaps.length > 0 && odd.every((one) => gaps.includes(one) || Math.abs(one.gapMm - usualMm) <= toleranceMm)) {
    const missing = gaps.reduce((sum, { steps }) => sum + steps - 1, 0);
    const where = listSome(gaps.map(({ i, gapMm }) => `a gap of ${mm(gapMm)} ${between(i)}`));
    return `${missing === 1 ? "1 slice is" : `${missing} slices are`} missing: the spacing is ${mm(usualMm)}, with ${where}. Copy or export the series again.`;
  }
  const where =
    odd.length > 0
      ? `mostly ${mm(usualMm)}, but ${listSome(odd.map(({ i, gapMm }) => `${mm(gapMm)} ${between(i)}`))}`
      : `out of line at ${listSome(astray)}`;
  return `The slice spacing is uneven: ${where}. Use another series, or export this one again.`;
}
