import type { Grid } from "../../../core/geometry/grid.ts";
import { cross, scale, subtract } from "../../../core/geometry/vector.ts";
import { listSome } from "../../../core/text.ts";
import { isPlausibleSpacing, tooManyVoxels } from "../limits.ts";
import type { Image } from "./image.ts";
import { findIrregularity, nameSlice } from "./irregularity.ts";
import { groupByPosition, type PlacedImage } from "./positions.ts";

export interface Stack {
  /** One for each position, in order. */
  readonly images: readonly Image[];
  readonly grid: Grid;
  /** Why the images do not lie on the grid, or cannot all be read. Slices count from 1, along the normal. */
  readonly faults: readonly string[];
}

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
