import type { PatientPoint } from "../../../core/geometry/affine.ts";
import { Refusal } from "../../../core/refusal.ts";
import { listSome } from "../../../core/text.ts";
import type { ImportedFile, ImportedSegment } from "../../../core/transfer/segments.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";
import type { ParsedHeader } from "../../intake/dicom/parse.ts";
import { groupBy } from "../../intake/group-by.ts";
import { along, axesOf, perimeterMm, pointsOf, readContours, shapeOf, type Contour } from "./contours.ts";
import { Gatherer, type Sheet } from "./gatherer.ts";
import { distinctPlanes, layerFinder, sliceStepMm, usualStepMm } from "./layers.ts";
import { checkLimit, damaged } from "./limits.ts";
import { inAnotherFrame, matchSeries, referencedUids, type Match, type Target } from "./match-case.ts";
import { meaningOf } from "./meaning.ts";

interface Roi extends Pick<ImportedSegment, "name" | "meaning"> {
  readonly items: readonly Attributes[];
  readonly match?: Match;
}

interface Stack {
  readonly axes: Sheet["plane"]["axes"];
  readonly contours: readonly { readonly points: Contour; readonly offsetMm: number }[];
  readonly planes: readonly number[];
}

function listRois(attributes: Attributes, target: Target): Roi[] {
  const frames = attributes.items("ReferencedFrameOfReferenceSequence");
  const studies = frames.flatMap((frame) => frame.items("RTReferencedStudySequence"));
  const series = studies.flatMap((study) => study.items("RTReferencedSeriesSequence"));
  const listed = referencedUids(series, "ContourImageSequence");
  const [rois, shapes] = [attributes.items("StructureSetROISequence"), attributes.items("ROIContourSequence")];
  const observations = attributes.items("RTROIObservationsSequence");
  checkLimit(rois.length, "segments");
  // The parser does not notice a cut between two elements. A structure's number follows its contours.
  const numbered = shapes.filter((shape) => shape.number("ReferencedROINumber") !== undefined);
  const isCut = observations.length === 0 && numbered.length < Math.max(rois.length, shapes.length);
  if (rois.length === 0 || isCut) throw damaged("It holds no structures, or is cut short");
  const firstContours = shapes.flatMap((shape) => shape.items("ContourSequence")).slice(0, 50);
  let sampled: PatientPoint[] | undefined;
  const points = (): PatientPoint[] => (sampled ??= readContours(firstContours).flatMap(pointsOf));
  return rois.map((roi) => {
    const number = roi.number("ROINumber");
    const isOwn = (item: Attributes): boolean => item.number("ReferencedROINumber") === number;
    const items = shapes.filter(isOwn).flatMap((shape) => shape.items("ContourSequence"));
    const named = referencedUids(items, "ContourImageSequence").filter(Boolean);
    const frameUid = roi.code("ReferencedFrameOfReferenceUID") || (frames.at(0)?.code("FrameOfReferenceUID") ?? "");
    // The images that its own contours name count first, as a file may list several series.
    const matches = [named, listed].map((uids) => matchSeries({ frameUid, uids: new Set(uids), points }, target));
    const name = roi.text("ROIName") || `Structure ${number}`;
    const meaning = meaningOf(name, observations.find(isOwn)?.items("RTROIIdentificationCodeSequence").at(0));
    return { name, meaning, items, match: matches.find((match) => match?.series) ?? matches[0] };
  });
}

function stackOf(outlines: readonly Contour[], { series }: Match): Stack | undefined {
  const axes = axesOf(outlines, series?.grid);
  if (!axes) return undefined;
  const contours = outlines.map((points) => ({ points, offsetMm: along(points.subarray(0, 3), axes[2])[0] }));
  return { axes, contours, planes: distinctPlanes(contours.map(({ offsetMm }) => offsetMm)) };
}

function sheetsOf({ axes, contours, planes }: Stack, stepMm: number): Sheet[] {
  const layerAt = layerFinder(planes, stepMm);
  return groupBy(contours, ({ offsetMm }) => layerAt(offsetMm)[0]).map((sharing) => ({
    plane: { origin: [0, 0, 0], axes },
    layer: layerAt(sharing[0].offsetMm),
    ...shapeOf(
      sharing.map(({ points }) => points),
      axes,
    ),
  }));
}

export function readRtstruct({ attributes }: ParsedHeader, target: Target): ImportedFile {
  const rois = listRois(attributes, target);
  if (!rois.some(({ match }) => match)) throw inAnotherFrame();
  const items = rois.flatMap((roi) => roi.items);
  checkLimit(items.reduce((sum, item) => sum + item.bytes("ContourData").length, 0) / 1e6, "MB of contours");
  const outlines = rois.map(({ items, match }) => (match ? readContours(items) : []));
  checkLimit(outlines.flat().reduce((sum, contour) => sum + perimeterMm(contour), 0) / 1e6, "km of contours");
  const stacks = rois.map(({ match }, n) => match && stackOf(outlines[n], match));
  const usualMm = usualStepMm(stacks.map((stack) => stack?.planes ?? []));

  const gatherer = new Gatherer();
  const leftOut: string[] = [];
  const segments = rois.flatMap(({ name, meaning, items, match }, n) => {
    const stack = stacks[n];
    if (!match || (!stack && items.length > 0)) {
      leftOut.push(`"${name}"`);
      return [];
    }
    if (stack) {
      const stepMm = sliceStepMm(stack.axes[2], stack.planes, match.series?.grid) ?? usualMm;
      if (!stepMm)
        throw new Refusal(
          "Its contours lie in one plane of an unknown series, so their thickness is unknown. Export it as a SEG.",
        );
      for (const sheet of sheetsOf(stack, stepMm)) gatherer.add(n, sheet, match.grid);
    }
    return [{ name, meaning, ...gatherer.voxelsOf(n) }];
  });
  const notes = [...new Set(rois.flatMap(({ items, match }) => (items.length > 0 ? (match?.notes ?? []) : [])))];
  if (leftOut.length > 0) {
    notes.push(
      `Left out: ${listSome(leftOut)}. Only closed contours in parallel planes of this case's frames of reference are read.`,
    );
  }
  return { kind: "RTSTRUCT", segments, notes };
}
