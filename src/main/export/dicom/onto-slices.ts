import { chain, mapPoint, type Affine, type VoxelPoint } from "../../../core/geometry/affine.ts";
import { boxGrid, boxSize, intersectBoxes, wholeBox, type Box } from "../../../core/geometry/box.ts";
import { patientToVoxel, voxelAt, voxelIndex, type Grid } from "../../../core/geometry/grid.ts";
import { add, AXES, perAxis, type Vec3 } from "../../../core/geometry/vector.ts";
import { islandsOf } from "../../../core/image/islands.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import { indicesWhere, markedIndices, occupiedBox, type Volume } from "../../../core/image/volume.ts";
import { LABEL, REGION_LABELS } from "../../../core/labels.ts";

type Labels = Volume<Uint8Array>;
type ToSlices = Affine<"voxel", "voxel">;

/** The labels on the part of a series' grid that they reach. */
export interface SliceLabels extends Labels {
  /** Where that part begins in the series. */
  readonly start: VoxelPoint;
  /** Whether a piece lay between two slices, and was drawn on the nearer. */
  readonly isAnyMoved: boolean;
  /** How many of the case's labelled voxels lie beyond the series. */
  readonly voxelsOutside: number;
}

/** Each island of each of these must show, if need be over those before it. */
const MUST_SHOW = [[LABEL.cavity], REGION_LABELS.whole, REGION_LABELS.core, REGION_LABELS.enhancing];

/** Pixels of half a millimetre lie on the borders of voxels. Rounding errors must not choose the side. */
const TIE_BREAK_MM: Vec3 = [1e-3, 1e-3, 1e-3];

const nearest = (point: VoxelPoint): VoxelPoint => perAxis((i) => Math.round(point[i]));
const isWithin = (size: Vec3, point: VoxelPoint): boolean => AXES.every((i) => point[i] >= 0 && point[i] < size[i]);

/** The voxels of the series that a box of the case can reach. */
function reachOf({ start, end }: Box, toSlices: ToSlices): Box {
  const corners = Array.from({ length: 8 }, (_, corner) =>
    mapPoint(
      toSlices,
      perAxis((i) => ((corner >> i) & 1 ? end[i] : start[i]) - 0.5),
    ),
  );
  return {
    start: perAxis((i) => Math.floor(Math.min(...corners.map((corner) => corner[i])))),
    end: perAxis((i) => Math.ceil(Math.max(...corners.map((corner) => corner[i]))) + 1),
  };
}

/** Draws an island's shadow on the slice that is nearest to its middle. */
function drawOnNearestSlice(island: Int32Array, labels: Labels, toSlices: ToSlices, { grid, data }: Labels): boolean {
  const shown = Array.from(island, (index) => ({
    label: labels.data[index],
    point: mapPoint(toSlices, voxelAt(labels.grid.size, index)),
  })).filter(({ point }) => isWithin(grid.size, nearest(point)));
  const z = Math.round(shown.reduce((sum, { point }) => sum + point[2], 0) / shown.length);
  const half = perAxis((i) => Math.max(0.5, Math.hypot(...toSlices.axes.map((axis) => axis[i])) / 2));
  for (const { label, point } of shown) {
    for (let y = Math.ceil(point[1] - half[1]); y < point[1] + half[1]; y++) {
      for (let x = Math.ceil(point[0] - half[0]); x < point[0] + half[0]; x++) {
        if (isWithin(grid.size, [x, y, z])) data[voxelIndex(grid.size, [x, y, z])] = label;
      }
    }
  }
  return shown.length > 0;
}

/** Each pixel takes the label at its centre. What no pixel meets is drawn on the nearest slice. */
export function ontoSlices(labels: Labels, series: Grid): SliceLabels {
  const { size, voxelToPatient } = labels.grid;
  const { origin, axes } = series.voxelToPatient;
  const shifted: Grid = { ...series, voxelToPatient: { origin: add(origin, TIE_BREAK_MM), axes } };
  const occupied = occupiedBox(labels) ?? wholeBox([0, 0, 0]);
  const reach = reachOf(occupied, chain(voxelToPatient, patientToVoxel(shifted)));
  const box = intersectBoxes(reach, wholeBox(series.size));
  const sampled = resampleNearest(labels, boxGrid(shifted, box), Uint8Array);

  const toSlices = chain(voxelToPatient, patientToVoxel(sampled.grid));
  const toCase = chain(sampled.grid.voxelToPatient, patientToVoxel(labels.grid));
  const pixelOf = (index: number): VoxelPoint => nearest(mapPoint(toSlices, voxelAt(size, index)));
  const marked = markedIndices(labels.data);
  const islandAt = new Int32Array(labels.data.length);
  let [islandCount, isAnyMoved] = [0, false];
  for (const group of MUST_SHOW) {
    const members = indicesWhere(marked, (index) => group.includes(labels.data[index]));
    for (const { indices } of islandsOf(members, size)) {
      const id = ++islandCount;
      for (const index of indices) islandAt[index] = id;
      const isMet = indices.some((index) => {
        const pixel = pixelOf(index);
        const voxel = nearest(mapPoint(toCase, pixel));
        if (!isWithin(sampled.grid.size, pixel) || !isWithin(size, voxel)) return false;
        const drawn = sampled.data[voxelIndex(sampled.grid.size, pixel)];
        return islandAt[voxelIndex(size, voxel)] === id && group.includes(drawn);
      });
      if (!isMet && drawOnNearestSlice(indices, labels, toSlices, sampled)) isAnyMoved = true;
    }
  }
  const isCut = AXES.some((i) => boxSize(box)[i] < boxSize(reach)[i]);
  const outside = isCut ? indicesWhere(marked, (index) => !isWithin(sampled.grid.size, pixelOf(index))) : [];
  const grid = boxGrid(series, box);
  return { grid, data: sampled.data, start: box.start, isAnyMoved, voxelsOutside: outside.length };
}
