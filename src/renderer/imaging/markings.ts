import { mapPoint, type PatientPoint } from "../../core/geometry/affine.ts";
import { spacingMm, type Plane } from "../../core/geometry/grid.ts";
import { resampleNearest } from "../../core/image/resample-nearest.ts";
import type { Volume } from "../../core/image/volume.ts";
import { boundsOf, sliceGrid } from "../../core/imaging/planes.ts";
import { traceValue } from "../../core/imaging/trace.ts";

/** A volume on the case's grid, drawn over the images voxel for voxel. */
export interface Marking {
  readonly volume: Volume<Uint8Array>;
  readonly colours: ReadonlyMap<number, string>;
  readonly fillOpacity: number;
  readonly outlineOpacity: number;
}

export type ScreenPoint = readonly [number, number];

/** `toCanvas` is the view's own camera, so a marking cannot drift from the image under it. */
export function drawMarking(
  context: CanvasRenderingContext2D,
  { volume, colours, fillOpacity, outlineOpacity }: Marking,
  { plane, depthMm, toCanvas }: { plane: Plane; depthMm: number; toCanvas: (point: PatientPoint) => ScreenPoint },
): void {
  const grid = sliceGrid(plane, depthMm, boundsOf([volume.grid]), spacingMm(volume.grid)[0]);
  const slice = resampleNearest(volume, grid, Uint8Array);
  const corner = (x: number, y: number): ScreenPoint => toCanvas(mapPoint(grid.voxelToPatient, [x - 0.5, y - 0.5, 0]));
  const [width, height] = grid.size;
  const [[left, top], [right, bottom]] = [corner(0, 0), corner(width, height)];
  context.save();
  context.transform((right - left) / width, 0, 0, (bottom - top) / height, left, top);
  context.lineWidth = (1.1 * width) / (right - left);
  context.lineCap = "square";
  for (const [value, colour] of colours) {
    if (!slice.data.includes(value)) continue;
    const [area, edge] = [new Path2D(), new Path2D()];
    traceValue(slice, value, { edge, area });
    context.fillStyle = context.strokeStyle = colour;
    context.globalAlpha = fillOpacity;
    context.fill(area);
    context.globalAlpha = outlineOpacity;
    context.stroke(edge);
  }
  context.restore();
}
