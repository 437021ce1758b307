import { mapPoint } from "../../core/geometry/affine.ts";
import { boxGrid } from "../../core/geometry/box.ts";
import { gridCentre, slicePlane, type Grid } from "../../core/geometry/grid.ts";
import { dot, length, normalise, scale } from "../../core/geometry/vector.ts";
import { percentiles } from "../../core/image/percentiles.ts";
import { resampleNearest } from "../../core/image/resample-nearest.ts";
import type { Volume } from "../../core/image/volume.ts";
import { SCREEN_AXES } from "../../core/imaging/planes.ts";
import type { Thumbnail } from "../../core/study.ts";
import type { SeriesSource } from "./catalogue.ts";
import { loadVolume } from "./load-series.ts";

const LONG_SIDE = 160;

/** Refuses a series that has no greyscale image, such as a report. */
export async function makeThumbnail(source: SeriesSource): Promise<Thumbnail> {
  const volume = await loadMiddle(source);
  const { grid, data } = resampleNearest(volume, screenGrid(middleSlice(volume.grid)), Float32Array);
  const [low, high] = percentiles(data.slice(), [1, 99.5]);
  const grey = Uint8ClampedArray.from(data, (value) => (255 * (value - low)) / (high - low));
  return { width: grid.size[0], height: grid.size[1], grey: new Uint8Array(grey.buffer) };
}

function loadMiddle(source: SeriesSource): Promise<Volume> {
  if (source.format !== "dicom") return loadVolume(source);
  const slices = [source.slices[source.slices.length >> 1]];
  return loadVolume({ ...source, fault: undefined, grid: middleSlice(source.grid), slices });
}

function middleSlice(grid: Grid): Grid {
  const [columns, rows, slices] = grid.size;
  return boxGrid(grid, { start: [0, 0, slices >> 1], end: [columns, rows, (slices >> 1) + 1] });
}

/** The slice's own plane in square pixels, turned and flipped to the screen's directions. */
function screenGrid(slice: Grid): Grid {
  const { axes } = slice.voxelToPatient;
  const screenAxes = SCREEN_AXES[slicePlane(slice)];
  const screen = [screenAxes.right, screenAxes.down];
  const rightward = (axis: number): number => Math.abs(dot(normalise(axes[axis]), screen[0]));
  const order = rightward(0) >= rightward(1) ? [0, 1] : [1, 0];
  const extentsMm = order.map((axis) => length(axes[axis]) * slice.size[axis]);
  const pixelMm = Math.max(...extentsMm) / LONG_SIDE;
  const [width, height] = extentsMm.map((extentMm) => Math.max(1, Math.round(extentMm / pixelMm)));
  const [right, down] = order.map((axis, i) =>
    scale(normalise(axes[axis]), dot(axes[axis], screen[i]) < 0 ? -pixelMm : pixelMm),
  );
  const centred: Grid["voxelToPatient"] = { origin: gridCentre(slice), axes: [right, down, axes[2]] };
  const origin = mapPoint(centred, [(1 - width) / 2, (1 - height) / 2, 0]);
  return { size: [width, height, 1], voxelToPatient: { ...centred, origin } };
}
