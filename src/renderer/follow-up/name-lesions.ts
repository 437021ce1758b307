import { isDisease, type FollowedLesion } from "../../core/follow-up/figures.ts";
import { mapPoint, type Rigid } from "../../core/geometry/affine.ts";
import { depthAxis } from "../../core/imaging/planes.ts";
import type { Frame } from "../views/view-tool.ts";

/** Smaller patches of oedema would crowd the image with numbers. */
const SPECK_ML = 1;
const COLOURS = { known: "#e2e7ee", new: "#f5b942" };

/** Writes each lesion's number above it, in the slices that pass near its middle. */
export function nameLesions(
  context: CanvasRenderingContext2D,
  { plane, depthMm, pixelsPerMm, toCanvas }: Frame,
  lesions: readonly FollowedLesion[],
  motion: Rigid,
  markOf?: (lesion: FollowedLesion) => string | undefined,
): void {
  const axis = depthAxis(plane);
  context.save();
  Object.assign(context, { font: '600 12px "Inter Variable"', textAlign: "center", lineWidth: 3, lineJoin: "round" });
  context.strokeStyle = "black";
  for (const lesion of lesions) {
    const mark = markOf?.(lesion);
    if (!(mark || isDisease(lesion) || Number(lesion.volumesMl.whole) >= SPECK_ML)) continue;
    const centre = mapPoint(motion, lesion.centre);
    if (Math.abs(centre[axis] - depthMm) > lesion.sizeMm[axis] / 2 + 1) continue;
    const [x, y] = toCanvas(centre);
    const top = y - (lesion.sizeMm[plane === "axial" ? 1 : 2] / 2) * pixelsPerMm - 7;
    const text = mark ? `${lesion.id} ${mark}` : lesion.id;
    context.fillStyle = mark ? COLOURS.new : COLOURS.known;
    context.strokeText(text, x, top);
    context.fillText(text, x, top);
  }
  context.restore();
}
