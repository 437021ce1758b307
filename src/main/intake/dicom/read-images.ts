import { dot, length, normalise, scale, subtract, type Vec3 } from "../../../core/geometry/vector.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { InputFile } from "../files/input-file.ts";
import { isPlausibleSpacing } from "../limits.ts";
import type { Attributes } from "./attributes.ts";
import type { Image, Placement } from "./image.ts";
import { unpackMosaic } from "./mosaic.ts";
import type { ParsedHeader } from "./parse.ts";
import { readEvidence } from "./read-evidence.ts";
import { countWholeFrames, readPixelFile } from "./read-pixel-file.ts";
import type { Keyword } from "./tags.ts";

/** A frame's functional group: its own, else the shared one, else, as in a classic file, the data set itself. */
export type Groups = (sequence: Keyword) => Attributes;

export const groupsOf =
  (attributes: Attributes, shared?: Attributes, own?: Attributes): Groups =>
  (name) =>
    own?.items(name)[0] ?? shared?.items(name)[0] ?? attributes;

export function readImages(header: ParsedHeader, file: InputFile): Image[] {
  const { attributes } = header;
  const pixels = readPixelFile(header, file);
  const wholeFrames = countWholeFrames(pixels, header);
  const shared = attributes.items("SharedFunctionalGroupsSequence").at(0);
  const perFrame = attributes.items("PerFrameFunctionalGroupsSequence");
  const isDescribed = perFrame.length === pixels.frameCount;
  if (!isDescribed && (perFrame.length > 0 || pixels.frameCount > file.sizeBytes / 64)) {
    throw new Refusal("Its number of frames is damaged. Export it again.");
  }
  const images = Array.from({ length: pixels.frameCount }, (_, frame): Image => {
    const groups = groupsOf(attributes, shared, perFrame.at(frame));
    const measures = groups("PixelMeasuresSequence");
    return {
      stored: { pixels, frame, ...readRescale(groups("PixelValueTransformationSequence")) },
      columns: pixels.columns,
      rows: pixels.rows,
      placement: isDescribed || pixels.frameCount === 1 ? readPlacement(groups) : undefined,
      thicknessMm: measures.number("SpacingBetweenSlices") || measures.number("SliceThickness"),
      evidence: readEvidence(attributes, groups),
      instanceNumber: attributes.number("InstanceNumber"),
      echoNumber: attributes.number("EchoNumbers"),
      timePoint:
        groups("FrameContentSequence").uint32("TemporalPositionIndex") ??
        attributes.number("TemporalPositionIdentifier"),
      acquisitionNumber: attributes.number("AcquisitionNumber"),
      triggerMs: attributes.number("TriggerTime"),
      isCut: frame >= wholeFrames,
    };
  });
  return images[0].evidence.imageType?.includes("MOSAIC") ? unpackMosaic(images[0], attributes) : images;
}

function readRescale(attributes: Attributes): { slope: number; intercept: number } {
  const [[slope = 1], [intercept = 0]] = [attributes.numbers("RescaleSlope"), attributes.numbers("RescaleIntercept")];
  const isSound = Math.abs(slope) + Math.abs(intercept) < 1e25;
  if (!isSound) throw new Refusal("Its rescale slope or intercept is damaged. Export it again.");
  return { slope: slope || 1, intercept };
}

export function readPlacement(groups: Groups): Placement | undefined {
  const position = groups("PlanePositionSequence").numbers("ImagePositionPatient");
  const cosines = groups("PlaneOrientationSequence").numbers("ImageOrientationPatient");
  const [betweenRows, betweenColumns] = groups("PixelMeasuresSequence").numbers("PixelSpacing");
  const triple = (values: number[], start: number): Vec3 => [values[start], values[start + 1], values[start + 2]];
  const [first, second] = [triple(cosines, 0), triple(cosines, 3)];
  const errors = [length(first) - 1, length(second) - 1, dot(first, second)];
  const isSound = errors.every((error) => Math.abs(error) < 0.03) && length(triple(position, 0)) < 1e6;
  if (!isSound || ![betweenRows, betweenColumns].every(isPlausibleSpacing)) return undefined;
  // Rounded cosines are neither of unit length nor quite at right angles.
  const across = normalise(first);
  const down = normalise(subtract(second, scale(across, dot(across, second))));
  return { position: triple(position, 0), across, down, spacingMm: [betweenColumns, betweenRows] };
}
