import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEMO_PATIENT } from "../../core/follow-up/demo.ts";
import { mapPoint } from "../../core/geometry/affine.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import { normalise } from "../../core/geometry/vector.ts";
import type { Volume, Voxels } from "../../core/image/volume.ts";
import { encodeFile, type Attributes } from "../export/dicom/encode-file.ts";
import { newUid } from "../export/dicom/uid.ts";
import { decimal } from "../export/dicom/values.ts";

export interface SeriesOptions {
  readonly attributes?: Attributes;
  /** Attributes of one slice, counted from 0, which override all others. */
  readonly perSlice?: (slice: number) => Attributes;
}

const MR_IMAGE_STORAGE = "1.2.840.10008.5.1.4.1.1.4";

// prettier-ignore
const DEFAULTS: Attributes = {
  SpecificCharacterSet: "ISO_IR 192", SOPClassUID: MR_IMAGE_STORAGE, Modality: "MR", Manufacturer: "Gliometer",
  ...DEMO_PATIENT, PatientBirthDate: "19700101", PatientSex: "O",
  StudyDate: "20260115", StudyTime: "090000", StudyID: "1", StudyDescription: "MR brain (generated phantom)",
  AccessionNumber: "", ReferringPhysicianName: "", SeriesDate: "20260115", SeriesNumber: 1,
  BodyPartExamined: "BRAIN", PatientPosition: "HFS", PositionReferenceIndicator: "", MagneticFieldStrength: 3,
  ImageType: ["ORIGINAL", "PRIMARY", "OTHER"], ScanningSequence: "SE", SequenceVariant: "NONE", ScanOptions: "",
  MRAcquisitionType: "2D", RepetitionTime: 500, EchoTime: 10, EchoTrainLength: 1,
  SamplesPerPixel: 1, PhotometricInterpretation: "MONOCHROME2", BitsAllocated: 16, BitsStored: 16, HighBit: 15,
};

/** Whole numbers of 16 bits are stored as they are, and other values with a slope and an intercept. */
function storePixels(data: Voxels): { pixels: Int16Array | Uint16Array; attributes: Attributes } {
  let [low, high, whole] = [0, 0, true];
  for (let i = 0; i < data.length; i++) {
    low = Math.min(low, data[i]);
    high = Math.max(high, data[i]);
    whole &&= Number.isInteger(data[i]);
  }
  if (whole && low === 0 && high < 2 ** 16)
    return { pixels: new Uint16Array(data), attributes: { PixelRepresentation: 0 } };
  if (whole && low >= -(2 ** 15) && high < 2 ** 15)
    return { pixels: new Int16Array(data), attributes: { PixelRepresentation: 1 } };
  const slope = Number((Math.max(high, -low) / 32000).toPrecision(6));
  const pixels = new Int16Array(data.length);
  for (let i = 0; i < data.length; i++) pixels[i] = Math.round(data[i] / slope);
  return {
    pixels,
    attributes: { PixelRepresentation: 1, RescaleSlope: slope, RescaleIntercept: 0, RescaleType: "US" },
  };
}

/** Writes a volume as a classic MR series, one file for each slice, and returns the files' paths in that order. */
export async function writeSeries(
  folder: string,
  { grid, data }: Volume,
  options: SeriesOptions = {},
): Promise<string[]> {
  const [columns, rows, slices] = grid.size;
  const [across, down] = grid.voxelToPatient.axes;
  const spacing = spacingMm(grid).map(decimal);
  const stored = storePixels(data);
  const series = {
    ...DEFAULTS,
    StudyInstanceUID: newUid(),
    SeriesInstanceUID: newUid(),
    FrameOfReferenceUID: newUid(),
    Rows: rows,
    Columns: columns,
    PixelSpacing: [spacing[1], spacing[0]],
    SliceThickness: spacing[2],
    SpacingBetweenSlices: spacing[2],
    ImageOrientationPatient: [...normalise(across), ...normalise(down)].map(decimal),
    ...stored.attributes,
  };
  await mkdir(folder, { recursive: true });
  const paths: string[] = [];
  for (let slice = 0; slice < slices; slice++) {
    const bytes = encodeFile({
      ...series,
      SOPInstanceUID: newUid(),
      InstanceNumber: slice + 1,
      ImagePositionPatient: mapPoint(grid.voxelToPatient, [0, 0, slice]).map(decimal),
      PixelData: [stored.pixels.slice(slice * rows * columns, (slice + 1) * rows * columns).buffer],
      ...options.attributes,
      ...options.perSlice?.(slice),
    });
    paths.push(join(folder, `${String(slice + 1).padStart(4, "0")}.dcm`));
    await writeFile(paths[slice], bytes);
  }
  return paths;
}
