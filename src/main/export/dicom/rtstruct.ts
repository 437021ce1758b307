import { mapPoint } from "../../../core/geometry/affine.ts";
import { sliceNormal } from "../../../core/geometry/grid.ts";
import type { CaseMeasures } from "../../../core/measure/measures.ts";
import { IMPLICIT_LITTLE } from "../../intake/dicom/syntaxes.ts";
import { ALTERED_STRUCTURE, BRAIN, OWN_SCHEME, TISSUE_CODES } from "./codes.ts";
import { encodeFile, type Attributes } from "./encode-file.ts";
import { frameOfReference, headerNotes, headerOf, STATUS } from "./header.ts";
import type { SliceLabels } from "./onto-slices.ts";
import { labelsOn, slicesWith } from "./seg-frames.ts";
import { drawingOf, type Segment } from "./segments.ts";
import { referToSeries, referToSlice, sourceOf, type DicomCase, type DicomObject, type Source } from "./source.ts";
import { traceOutlines } from "./trace-outlines.ts";
import { rounded } from "./values.ts";

/** The class by which structure sets have always referred to a study. */
const DETACHED_STUDY = "1.2.840.10008.3.1.2.3.1";

const referToFrame = (source: Source): Attributes => ({
  FrameOfReferenceUID: source.frameUid,
  RTReferencedStudySequence: [
    {
      ReferencedSOPClassUID: DETACHED_STUDY,
      ReferencedSOPInstanceUID: source.studyUid,
      RTReferencedSeriesSequence: referToSeries(source, ({ slices }) => ({
        ContourImageSequence: slices.map(referToSlice),
      })),
    },
  ],
});

const describeRoi = (source: Source, segment: Segment): Attributes => ({
  ROINumber: segment.number,
  ReferencedFrameOfReferenceUID: source.frameUid,
  ROIName: segment.name,
  ROIDescription: segment.description,
  ROIVolume: rounded(segment.onSlicesMl, 3),
  ROIGenerationAlgorithm: segment.provenance.type,
  ROIGenerationDescription: segment.provenance.algorithm,
});

function contoursOf(source: Source, labels: SliceLabels, { label, number, rgb }: Segment): Attributes {
  const { size, voxelToPatient } = labels.grid;
  const contours = slicesWith(labels, label).flatMap((slice) =>
    traceOutlines(labelsOn(labels, slice), size[0], label).map((corners) => ({
      ContourImageSequence: [referToSlice(source.slices[slice])],
      ContourGeometricType: "CLOSED_PLANAR",
      NumberOfContourPoints: corners.length,
      ContourData: corners
        .flatMap(([x, y]) => mapPoint(voxelToPatient, [x - 0.5, y - 0.5, slice - labels.start[2]]))
        .map((mm) => rounded(mm, 4)),
    })),
  );
  return { ReferencedROINumber: number, ROIDisplayColor: rgb, ContourSequence: contours.length ? contours : undefined };
}

/** The type is left open: whether an outline is a target volume is for the planner to say. */
const observeRoi = ({ number, tissue }: Segment): Attributes => ({
  ObservationNumber: number,
  ReferencedROINumber: number,
  SegmentedPropertyCategoryCodeSequence: [ALTERED_STRUCTURE],
  RTROIIdentificationCodeSequence: [TISSUE_CODES[tissue]],
  AnatomicRegionSequence: [BRAIN],
  RTROIInterpretedType: "",
  ROIInterpreter: "",
});

function planeNotes({ grid, name }: Source): string[] {
  if (Math.abs(sliceNormal(grid)[2]) > 0.99999) return [];
  return [`The RTSTRUCT lies on the ${name}, whose slices are not exactly axial. Some planning systems refuse that.`];
}

export function rtstructOf(whole: DicomCase, measures?: CaseMeasures): DicomObject {
  const source = sourceOf(whole);
  const { labels, segments, notes } = drawingOf(whole, measures);
  const header = headerOf(source, "rtstruct", "Gliometer contours");
  const attributes = {
    ...header,
    ...frameOfReference(source),
    ...OWN_SCHEME,
    OperatorsName: "",
    StructureSetLabel: "Gliometer",
    StructureSetDescription: STATUS,
    StructureSetDate: header.SeriesDate,
    StructureSetTime: header.SeriesTime,
    ReferencedFrameOfReferenceSequence: [referToFrame(source)],
    StructureSetROISequence: segments.map((segment) => describeRoi(source, segment)),
    ROIContourSequence: segments.map((segment) => contoursOf(source, labels, segment)),
    RTROIObservationsSequence: segments.map(observeRoi),
    // Signing a report does not approve contours for treatment.
    ApprovalStatus: "UNAPPROVED",
  };
  return {
    // With explicit VRs, a contour's numbers could not pass 64 kB.
    bytes: encodeFile(attributes, IMPLICIT_LITTLE),
    notes: [...source.notes, ...headerNotes(source), ...notes, ...planeNotes(source)],
  };
}
