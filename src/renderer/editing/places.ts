import type { Patch } from "../../core/editing/patch.ts";
import { toSlicePoint, toVoxelPoint, type Slice, type SlicePoint } from "../../core/editing/slice.ts";
import { mapPoint, type PatientPoint, type VoxelPoint } from "../../core/geometry/affine.ts";
import { boxGrid } from "../../core/geometry/box.ts";
import { nearestVoxel, patientToVoxel, type Grid, type Plane } from "../../core/geometry/grid.ts";
import { drawMarking, type ScreenPoint } from "../imaging/markings.ts";
import { depthAxis } from "../../core/imaging/planes.ts";
import type { Frame } from "../views/view-tool.ts";

/** Where a point of a view lies on the case's grid, which is upright. */
export interface Place {
  readonly slice: Slice;
  /** Not rounded. */
  readonly point: SlicePoint;
  readonly voxel: VoxelPoint;
}

export function placeOf(grid: Grid, plane: Plane, patient: PatientPoint): Place {
  const [axis, exact] = [depthAxis(plane), mapPoint(patientToVoxel(grid), patient)];
  const voxel = nearestVoxel(exact);
  return { slice: { axis, index: voxel[axis] }, point: toSlicePoint(axis, exact), voxel };
}

export const shownSlice = (grid: Grid, { plane, depthMm }: Frame): Slice =>
  placeOf(grid, plane, [depthMm, depthMm, depthMm]).slice;

export const sameSlice = (a: Slice, b: Slice): boolean => a.axis === b.axis && a.index === b.index;

export const onScreen = (grid: Grid, frame: Frame, point: SlicePoint): ScreenPoint =>
  frame.toCanvas(mapPoint(grid.voxelToPatient, toVoxelPoint(shownSlice(grid, frame), point)));

export const colourOf = (labels: ReadonlyMap<number, string>, label: number): string => labels.get(label) ?? "white";

/** A line that shows on dark and bright tissue alike. */
export function drawLine(context: CanvasRenderingContext2D, points: readonly ScreenPoint[], colour: string): void {
  const path = new Path2D(points.length > 0 ? `M${points.join("L")}` : "");
  Object.assign(context, { strokeStyle: "#000a", lineWidth: 3, lineJoin: "round" }).stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: 1.4 }).stroke(path);
}

export function drawHandle(context: CanvasRenderingContext2D, [x, y]: ScreenPoint, colour: string, radius = 3.5): void {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: colour }).fill(path);
  Object.assign(context, { strokeStyle: "black", lineWidth: 1 }).stroke(path);
}

/** The very voxels of a selection. */
export function drawSelection(
  context: CanvasRenderingContext2D,
  frame: Frame,
  grid: Grid,
  { box, data }: Patch,
  { colour, fillOpacity = 0 }: { colour: string; fillOpacity?: number },
): void {
  if (data.length === 0) return;
  const volume = { grid: boxGrid(grid, box), data };
  drawMarking(context, { volume, colours: new Map([[1, colour]]), fillOpacity, outlineOpacity: 1 }, frame);
}
