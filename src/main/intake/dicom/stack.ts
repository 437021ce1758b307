import type { Grid } from "../../../core/geometry/grid.ts";
import { add, cross, distance, dot, length, scale, subtract } from "../../../core/geometry/vector.ts";
import { shortName } from "../files/input-file.ts";
import { isPlausibleSpacing, tooManyVoxels } from "../limits.ts";
import type { Image } from "./image.ts";
import { groupByPosition, type PlacedImage } from "./positions.ts";

export interface Stack {
  /** One for each position, in order. */
  readonly images: readonly Image[];
  readonly grid: Grid;
  /** Why the images do not lie on the grid, or cannot all be read. Slices count from 1, along the normal. */
  readonly faults: readonly string[];
}

const mm = (value: number): string => `${Number(value.toFixed(2))} mm`;

/** The first few of a list that may be long. */
export function listSome(items: readonly string[]): string {
  const shown = items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

const nameSlice = (image: Image, index: number): string =>
  `slice ${index + 1} (${shortName(image.stored.pixels.file.path)})`;

/** Order and spacing come from the positions alone. The slice axis follows them, so a sheared stack stays sheared. */
export function buildStack(parallel: readonly PlacedImage[]): Stack {
  const positions = groupByPosition(parallel);
  const images = positions.map(([first]) => first);
  const [{ placement, columns, rows, thicknessMm = 1 }] = images;
  const { position: origin, across, down, spacingMm } = placement;
  const span = subtract(images[images.length - 1].placement.position, origin);
  const loneStep = scale(cross(across, down), isPlausibleSpacing(thicknessMm) ? thicknessMm : 1);
  const step = images.length > 1 ? scale(span, 1 / (images.length - 1)) : loneStep;
  const grid: Grid = {
    size: [columns, rows, images.length],
    voxelToPatient: { origin, axes: [scale(across, spacingMm[0]), scale(down, spacingMm[1]), step] },
  };
  const doubled = positions.flatMap((group, i) => (group.length > 1 ? [nameSlice(group[1], i)] : []));
  const cut = images.flatMap((image, i) => (image.isCut ? [nameSlice(image, i)] : []));
  const faults = [
    tooManyVoxels(grid.size),
    cut.length > 0 && `The file is cut short for ${listSome(cut)}. Copy or export the series again.`,
    doubled.length > 0 &&
      `Different images share the position of ${listSome(doubled)}, and nothing tells which belong together. Export the series again.`,
    findIrregularity(images, grid),
  ];
  return { images, grid, faults: faults.filter((fault) => typeof fault === "string") };
}

function findIrregularity(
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
