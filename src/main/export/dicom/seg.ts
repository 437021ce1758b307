import { mapPoint } from "../../../core/geometry/affine.ts";
import { sliceNormal, spacingMm } from "../../../core/geometry/grid.ts";
import { dot, normalise } from "../../../core/geometry/vector.ts";
import type { CaseMeasures } from "../../../core/measure/measures.ts";
import { ALTERED_STRUCTURE, BRAIN, code, OWN_SCHEME, TISSUE_CODES, TISSUE_NAMES } from "./codes.ts";
import { encodeFile, toCieLab, type Attributes } from "./encode-file.ts";
import { contentTime, frameOfReference, headerNotes, headerOf, STATUS } from "./header.ts";
import { framesOf, packFrames, type Frame } from "./seg-frames.ts";
import { drawingOf, type Segment } from "./segments.ts";
import {
  referToFiles,
  referToSeries,
  referToSlice,
  sourceOf,
  type DicomCase,
  type DicomObject,
  type Source,
} from "./source.ts";
import { newUid } from "./uid.ts";
import { decimal, rounded } from "./values.ts";

/** With what an SR needs to refer to it. */
export interface WrittenSeg extends DicomObject {
  readonly seriesUid: string;
  readonly reference: Attributes;
  readonly segments: readonly (Segment & { readonly trackingUid: string })[];
}

/** Segment number, then position: each with the functional group that holds it. */
const DIMENSIONS = [
  { DimensionIndexPointer: 0x0062000b, FunctionalGroupPointer: 0x0062000a, DimensionDescriptionLabel: "Segment" },
  { DimensionIndexPointer: 0x00200032, FunctionalGroupPointer: 0x00209113, DimensionDescriptionLabel: "Position" },
];

const describeSegment = (segment: WrittenSeg["segments"][number]): Attributes => ({
  SegmentNumber: segment.number,
  SegmentLabel: segment.name,
  SegmentDescription: segment.description,
  SegmentAlgorithmType: segment.provenance.type,
  SegmentAlgorithmName: segment.provenance.algorithm,
  SegmentedPropertyCategoryCodeSequence: [ALTERED_STRUCTURE],
  SegmentedPropertyTypeCodeSequence: [TISSUE_CODES[segment.tissue]],
  AnatomicRegionSequence: [BRAIN],
  RecommendedDisplayCIELabValue: toCieLab(segment.rgb),
  TrackingID: TISSUE_NAMES[segment.tissue],
  TrackingUID: segment.trackingUid,
});

function sharedGroups({ grid }: Source): Attributes {
  const [across, down, step] = grid.voxelToPatient.axes;
  const [betweenColumns, betweenRows] = spacingMm(grid).map((mm) => rounded(mm, 9));
  // Readers take the thickness for the depth of a voxel, so it includes any gap between the slices.
  const depthMm = rounded(Math.abs(dot(step, sliceNormal(grid))), 6);
  const cosines = [...normalise(across), ...normalise(down)].map((cosine) => rounded(cosine, 10));
  return {
    PlaneOrientationSequence: [{ ImageOrientationPatient: cosines }],
    PixelMeasuresSequence: [
      { PixelSpacing: [betweenRows, betweenColumns], SliceThickness: depthMm, SpacingBetweenSlices: depthMm },
    ],
  };
}

const frameGroups = ({ grid, slices }: Source, { segment, slice, rank }: Frame): Attributes => ({
  DerivationImageSequence: [
    {
      DerivationCodeSequence: [code("DCM", "113076", "Segmentation")],
      SourceImageSequence: [
        {
          ...referToSlice(slices[slice]),
          PurposeOfReferenceCodeSequence: [code("DCM", "121322", "Source image for image processing operation")],
          SpatialLocationsPreserved: "YES",
        },
      ],
    },
  ],
  FrameContentSequence: [{ DimensionIndexValues: [segment.number, rank] }],
  PlanePositionSequence: [{ ImagePositionPatient: mapPoint(grid.voxelToPatient, [0, 0, slice]).map(decimal) }],
  SegmentIdentificationSequence: [{ ReferencedSegmentNumber: segment.number }],
});

/** A binary segmentation. It is put together here, as the one that dcmjs derives needs the source files and re-sorts frames. */
export function segOf(whole: DicomCase, measures?: CaseMeasures): WrittenSeg {
  const source = sourceOf(whole);
  const drawing = drawingOf(whole, measures);
  const segments = drawing.segments.map((segment) => ({ ...segment, trackingUid: newUid() }));
  const frames = framesOf(drawing, source.grid);
  const header = headerOf(source, "seg", "Gliometer segmentation");
  const organisation = { DimensionOrganizationUID: newUid() };
  // prettier-ignore
  const bytes = encodeFile({
    ...header, ...contentTime(header), ...frameOfReference(source), ...OWN_SCHEME,
    ImageType: ["DERIVED", "PRIMARY"], BodyPartExamined: "BRAIN",
    ContentLabel: "GLIOMETER", ContentDescription: STATUS, ContentCreatorName: "",
    SegmentationType: "BINARY", SegmentsOverlap: "NO", SegmentSequence: segments.map(describeSegment),
    ReferencedSeriesSequence: referToSeries(source, (part) => ({ ReferencedInstanceSequence: referToFiles(part) })),
    DimensionOrganizationSequence: [organisation],
    DimensionIndexSequence: DIMENSIONS.map((dimension) => ({ ...organisation, ...dimension })),
    SharedFunctionalGroupsSequence: [sharedGroups(source)],
    PerFrameFunctionalGroupsSequence: frames.map((frame) => frameGroups(source, frame)),
    LossyImageCompression: source.attributes.LossyImageCompression === "01" ? "01" : "00",
    SamplesPerPixel: 1, PhotometricInterpretation: "MONOCHROME2", PixelRepresentation: 0,
    BitsAllocated: 1, BitsStored: 1, HighBit: 0,
    Columns: source.grid.size[0], Rows: source.grid.size[1], NumberOfFrames: frames.length,
    PixelData: [packFrames(frames, drawing.labels, source.grid)],
  });
  const reference = { ReferencedSOPClassUID: header.SOPClassUID, ReferencedSOPInstanceUID: header.SOPInstanceUID };
  const notes = [...source.notes, ...headerNotes(source), ...drawing.notes];
  return { bytes, notes, seriesUid: header.SeriesInstanceUID, reference, segments };
}
