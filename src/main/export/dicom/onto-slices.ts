import type { Span } from "../../../core/editing/spans.ts";
import { chain, mapPoint, type Affine, type VoxelPoint } from "../../../core/geometry/affine.ts";
import { boxGrid, boxReached, boxSize, intersectBoxes, wholeBox } from "../../../core/geometry/box.ts";
import {
  holdsVoxel,
  nearestVoxel,
  patientToVoxel,
  voxelAt,
  voxelIndex,
  type Grid,
} from "../../../core/geometry/grid.ts";
import { add, AXES, perAxis, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import { islandsOf } from "../../../core/image/islands.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import { indicesWhere, markedIndices, occupiedBox, type Volume } from "../../../core/image/volume.ts";
import { LABEL, REGION_LABELS } from "../../../core/labels.ts";

type Labels = Volume<Uint8Array>;
/** Each voxel's label, plus `PER_LESION` times its lesion's place in the list, counted from 1. */
type Owned = Volume<Float32Array>;
type ToSlices = Affine<"voxel", "voxel">;

/** The labels on the part of a series' grid that they reach. */
export interface SliceLabels extends Labels {
  /** Where that part begins in the series. */
  readonly start: VoxelPoint;
  /** Whether a piece lay between two slices, and was drawn on the nearer. */
  readonly isAnyMoved: boolean;
  /** How many of the case's labelled voxels lie beyond the series. */
  readonly voxelsOutside: number;
  /** How many pixels show a label: in all, or of the lesion at this place in the list. */
  readonly pixelsOf: (label: number, lesion?: number) => number;
}

const PER_LESION = 8;

/** Each island of each of these must show, if need be over those before it. */
const MUST_SHOW = [[LABEL.cavity], REGION_LABELS.whole, REGION_LABELS.core, REGION_LABELS.enhancing];

/** Pixels of half a millimetre lie on the borders of voxels. Rounding errors must not choose the side. */
const TIE_BREAK_MM: Vec3 = [1e-3, 1e-3, 1e-3];

/** Draws an island's shadow on the slice that is nearest to its middle. */
function drawOnNearestSlice(island: Int32Array, labels: Owned, toSlices: ToSlices, { grid, data }: Owned): boolean {
  const shown = Array.from(island, (index) => ({
    label: labels.data[index],
    point: mapPoint(toSlices, voxelAt(labels.grid.size, index)),
  })).filter(({ point }) => holdsVoxel(grid.size, nearestVoxel(point)));
  const z = Math.round(shown.reduce((sum, { point }) => sum + point[2], 0) / shown.length);
  const half = perAxis((i) => Math.max(0.5, Math.hypot(...toSlices.axes.map((axis) => axis[i])) / 2));
  for (const { label, point } of shown) {
    for (let y = Math.ceil(point[1] - half[1]); y < point[1] + half[1]; y++) {
      for (let x = Math.ceil(point[0] - half[0]); x < point[0] + half[0]; x++) {
        if (holdsVoxel(grid.size, [x, y, z])) data[voxelIndex(grid.size, [x, y, z])] = label;
      }
    }
  }
  return shown.length > 0;
}

function withOwners({ grid, data }: Labels, lesions: readonly { spans: readonly Span[] }[], marked: Int32Array): Owned {
  const owned = new Float32Array(data.length);
  for (const index of marked) owned[index] = data[index];
  lesions.forEach(({ spans }, n) => {
    for (const { start, end } of spans) for (let i = start; i < end; i++) owned[i] += PER_LESION * (n + 1);
  });
  return { grid, data: owned };
}

function withoutOwners(owned: Float32Array, lesionCount: number): Pick<SliceLabels, "data" | "pixelsOf"> {
  const data = new Uint8Array(owned.length);
  const [byLabel, byLesion] = [new Int32Array(PER_LESION), new Int32Array(PER_LESION * (lesionCount + 1))];
  for (let i = 0; i < owned.length; i++) {
    if (owned[i] === 0) continue;
    byLabel[(data[i] = owned[i] % PER_LESION)]++;
    byLesion[owned[i]]++;
  }
  const pixelsOf: SliceLabels["pixelsOf"] = (label, lesion) =>
    lesion === undefined ? byLabel[label] : byLesion[PER_LESION * (lesion + 1) + label];
  return { data, pixelsOf };
}

/** Each pixel takes the label at its centre. What no pixel meets is drawn on the nearest slice. */
export function ontoSlices(
  labels: Labels,
  series: Grid,
  lesions: readonly { spans: readonly Span[] }[] = [],
): SliceLabels {
  const { size, voxelToPatient } = labels.grid;
  const { origin, axes } = series.voxelToPatient;
  const shifted: Grid = { ...series, voxelToPatient: { origin: add(origin, TIE_BREAK_MM), axes } };
  const { start, end } = occupiedBox(labels) ?? wholeBox([0, 0, 0]);
  const [from, to] = [start, end].map((corner) => subtract(corner, [0.5, 0.5, 0.5]));
  const reach = boxReached(from, to, chain(voxelToPatient, patientToVoxel(shifted)));
  const box = intersectBoxes(reach, wholeBox(series.size));
  const marked = markedIndices(labels.data);
  const owned = withOwners(labels, lesions, marked);
  const sampled = resampleNearest(owned, boxGrid(shifted, box), Float32Array);

  const toSlices = chain(voxelToPatient, patientToVoxel(sampled.grid));
  const toCase = chain(sampled.grid.voxelToPatient, patientToVoxel(labels.grid));
  const pixelOf = (index: number): VoxelPoint => nearestVoxel(mapPoint(toSlices, voxelAt(size, index)));
  const islandAt = new Int32Array(labels.data.length);
  let [islandCount, isAnyMoved] = [0, false];
  for (const group of MUST_SHOW) {
    const members = indicesWhere(marked, (index) => group.includes(labels.data[index]));
    for (const { indices } of islandsOf(members, size)) {
      const id = ++islandCount;
      for (const index of indices) islandAt[index] = id;
      const isMet = indices.some((index) => {
        const pixel = pixelOf(index);
        const voxel = nearestVoxel(mapPoint(toCase, pixel));
        if (!holdsVoxel(sampled.grid.size, pixel) || !holdsVoxel(size, voxel)) return false;
        const drawn = sampled.data[voxelIndex(sampled.grid.size, pixel)] % PER_LESION;
        return islandAt[voxelIndex(size, voxel)] === id && group.includes(drawn);
      });
      if (!isMet && drawOnNearestSlice(indices, owned, toSlices, sampled)) isAnyMoved = true;
    }
  }
  const isCut = AXES.some((i) => boxSize(box)[i] < boxSize(reach)[i]);
  const outside = isCut ? indicesWhere(marked, (index) => !holdsVoxel(sampled.grid.size, pixelOf(index))) : [];
  const shown = withoutOwners(sampled.data, lesions.length);
  return { ...shown, grid: boxGrid(series, box), start: box.start, isAnyMoved, voxelsOutside: outside.length };
}
