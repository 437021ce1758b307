import { mapPoint, type PatientPoint } from "../../../core/geometry/affine.ts";
import { sliceNormal } from "../../../core/geometry/grid.ts";
import { cross, dot, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";
import { readPlacement, type Groups } from "../../intake/dicom/read-images.ts";
import { isPlausibleSpacing } from "../../intake/limits.ts";
import type { Sheet } from "./gatherer.ts";
import { areParallel, distinctPlanes, layerFinder, sliceStepMm, usualStepMm } from "./layers.ts";
import type { Match } from "./match-case.ts";
import type { Pixels } from "./seg-pixels.ts";

type Plane = Sheet["plane"];

// prettier-ignore
const SPREAD: readonly Vec3[] = [[0, 0, 0], [100.37, 0, 0], [0, 100.37, 0]];

export const sourceImageOf = (groups: Groups): Attributes | undefined =>
  groups("DerivationImageSequence").items("SourceImageSequence").at(0);

function statedPlane(groups: Groups): Plane | undefined {
  const placement = readPlacement(groups);
  if (!placement) return undefined;
  const { position, across, down, spacingMm } = placement;
  return { origin: position, axes: [scale(across, spacingMm[0]), scale(down, spacingMm[1]), cross(across, down)] };
}

/** Three points of a frame, far enough apart to show a tilt. */
export function pointsOfFrame(groups: Groups): PatientPoint[] {
  const plane = statedPlane(groups);
  return plane ? SPREAD.map((pixel) => mapPoint(plane, pixel)) : [];
}

/** A frame without a position lies on the image that it names, pixel for pixel. */
function sourcePlane(groups: Groups, { columns, rows }: Pixels, { series }: Match): Plane | undefined {
  const source = sourceImageOf(groups);
  if (!source || series?.grid.size[0] !== columns || series.grid.size[1] !== rows) return undefined;
  const [uid, frame] = [source.code("ReferencedSOPInstanceUID"), source.number("ReferencedFrameNumber") ?? 1];
  const slice = series.slices.findIndex((one) => one.sopInstanceUid === uid && (one.frame ?? 1) === frame);
  const { voxelToPatient } = series.grid;
  const [across, down] = voxelToPatient.axes;
  if (slice < 0) return undefined;
  return { origin: mapPoint(voxelToPatient, [0, 0, slice]), axes: [across, down, sliceNormal(series.grid)] };
}

/** Empty frames are often left out, so the steps between those that remain count last. */
function stepOf(measures: Attributes, planes: readonly number[], seriesStepMm?: number): number | undefined {
  const [spacingMm, thicknessMm] = (["SpacingBetweenSlices", "SliceThickness"] as const)
    .map((keyword) => Math.abs(measures.number(keyword) ?? 0))
    .map((mm) => (isPlausibleSpacing(mm) ? mm : undefined));
  const usualMm = usualStepMm([planes]);
  const isStacked = usualMm !== undefined && usualMm < 1.9 * (thicknessMm ?? Infinity);
  return spacingMm ?? seriesStepMm ?? (isStacked ? usualMm : thicknessMm);
}

export function placeFrames(frames: readonly Groups[], pixels: Pixels, match: Match): Pick<Sheet, "plane" | "layer">[] {
  const planes = frames.map((groups) => statedPlane(groups) ?? sourcePlane(groups, pixels, match));
  if (!planes.every((plane) => plane !== undefined)) {
    throw new Refusal("Its frames have no valid place in the patient. Export it again, with their positions.");
  }
  const normal = planes[0].axes[2];
  if (!planes.every(({ axes }) => areParallel(axes[2], normal))) {
    throw new Refusal("Its frames are not parallel. Export it again, on the slices of one series.");
  }
  const offsetsMm = distinctPlanes(planes.map(({ origin }) => dot(origin, normal)));
  const stepMm = stepOf(
    frames[0]("PixelMeasuresSequence"),
    offsetsMm,
    sliceStepMm(normal, offsetsMm, match.series?.grid),
  );
  if (!stepMm) throw new Refusal("It does not say how thick its slice is. Export it again.");
  const layerAt = layerFinder(offsetsMm, stepMm);
  return planes.map(({ origin, axes }) => ({
    plane: { origin, axes: [axes[0], axes[1], normal] },
    layer: layerAt(dot(origin, normal)),
  }));
}
