import pMap from "p-map";
import { Refusal } from "../../../core/refusal.ts";
import type { ImportedFile } from "../../../core/transfer/segments.ts";
import type { Attributes } from "../../intake/dicom/attributes.ts";
import type { ParsedHeader } from "../../intake/dicom/parse.ts";
import { groupsOf, type Groups } from "../../intake/dicom/read-images.ts";
import { Gatherer, type Sheet } from "./gatherer.ts";
import { checkLimit, damaged } from "./limits.ts";
import { inAnotherFrame, matchSeries, referencedUids, type References, type Target } from "./match-case.ts";
import { meaningOf } from "./meaning.ts";
import { openPixels } from "./seg-pixels.ts";
import { placeFrames, pointsOfFrame, sourceImageOf } from "./seg-planes.ts";

/** The segment that a pixel's value stands for, or -1. */
type SegmentOf = (value: number) => number;

const BACKGROUND_CODE = "125040";

function referencesOf(attributes: Attributes, frames: readonly Groups[]): References {
  const listed = referencedUids(attributes.items("ReferencedSeriesSequence"), "ReferencedInstanceSequence");
  const named = frames.map((groups) => sourceImageOf(groups)?.code("ReferencedSOPInstanceUID") ?? "");
  const uids = new Set([...listed, ...named]);
  return { frameUid: attributes.code("FrameOfReferenceUID"), uids, points: () => frames.flatMap(pointsOfFrame) };
}

function segmentsOf(attributes: Attributes): Map<number, Attributes> {
  const all = attributes.items("SegmentSequence").map((item) => [item.uint16("SegmentNumber") ?? -1, item] as const);
  checkLimit(all.length, "segments");
  if (all.length === 0 || new Map(all).size < all.length) throw damaged("Its list of segments is damaged");
  return new Map(all);
}

/** The values of a label map that stand for nothing. It may describe them as segments too. */
function backgroundOf(attributes: Attributes, described: ReadonlyMap<number, Attributes>): number[] {
  const isBackground = (item?: Attributes): boolean =>
    !item ||
    item.items("SegmentedPropertyTypeCodeSequence").at(0)?.code("CodeValue") === BACKGROUND_CODE ||
    /^background$/i.test(item.text("SegmentLabel"));
  const marked = [0, ...described.keys()].filter((number) => isBackground(described.get(number)));
  return [...marked, attributes.uint16("PixelPaddingValue") ?? -1];
}

/** The box around each value that a frame holds from `least` on, by the segment that it stands for. */
function findBounds(
  values: Uint8Array | Uint16Array,
  columns: number,
  least: number,
  segmentOf: SegmentOf,
): Map<number, Sheet["bounds"]> {
  const found = new Map<number, Sheet["bounds"]>();
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < least) continue;
    const [x, y] = [i % columns, Math.floor(i / columns)];
    const rowEnd = (y + 1) * columns;
    while (i + 1 < rowEnd && values[i + 1] === value) i++;
    const [left, top, right] = found.get(segmentOf(value)) ?? [Infinity, y - 0.5, -Infinity];
    found.set(segmentOf(value), [Math.min(left, x - 0.5), top, Math.max(right, (i % columns) + 0.5), y + 0.5]);
  }
  return found;
}

export async function readSeg(header: ParsedHeader, target: Target): Promise<ImportedFile> {
  const { attributes } = header;
  const type = attributes.code("SegmentationType");
  if (!["BINARY", "FRACTIONAL", "LABELMAP"].includes(type)) {
    throw new Refusal("It is not a binary, fractional or label map segmentation. Export it as one of those.");
  }
  const pixels = openPixels(header);
  const { columns, rows, frameCount } = pixels;
  const shared = attributes.items("SharedFunctionalGroupsSequence").at(0);
  const perFrame = attributes.items("PerFrameFunctionalGroupsSequence");
  if (Math.max(1, perFrame.length) !== frameCount) throw damaged("Its number of frames is damaged");
  const frames = Array.from({ length: frameCount }, (_, frame) => groupsOf(attributes, shared, perFrame.at(frame)));
  const match = matchSeries(referencesOf(attributes, frames), target);
  if (!match) throw inAnotherFrame();
  const described = segmentsOf(attributes);
  const background = type === "LABELMAP" ? backgroundOf(attributes, described) : [];
  const half = Math.ceil((attributes.uint16("MaximumFractionalValue") || 255) / 2);
  const least = type === "FRACTIONAL" ? half : type === "LABELMAP" && !background.includes(0) ? 0 : 1;

  const gatherer = new Gatherer();
  const gather = async (place: ReturnType<typeof placeFrames>[number], frame: number): Promise<void> => {
    const own = frames[frame]("SegmentIdentificationSequence").uint16("ReferencedSegmentNumber") ?? -1;
    const segmentOf: SegmentOf = (value) => (type === "LABELMAP" ? value : value >= least ? own : -1);
    const values = await pixels.read(frame);
    for (const [segment, bounds] of findBounds(values, columns, least, segmentOf)) {
      if (background.includes(segment)) continue;
      if (!described.has(segment)) throw damaged("Some of its pixels belong to none of its segments");
      const holds = (u: number, v: number): boolean => {
        const [x, y] = [Math.floor(u + 0.5), Math.floor(v + 0.5)];
        return x >= 0 && x < columns && y >= 0 && y < rows && segmentOf(values[y * columns + x]) === segment;
      };
      gatherer.add(segment, { ...place, bounds, holds }, match.grid);
    }
  };
  await pMap(placeFrames(frames, pixels, match), gather, { concurrency: 8 });

  const listed = [...described].filter(([number]) => !background.includes(number));
  const segments = listed.map(([number, item]) => {
    const code = item.items("SegmentedPropertyTypeCodeSequence").at(0);
    const name = item.text("SegmentLabel") || code?.text("CodeMeaning") || `Segment ${number}`;
    return { name, meaning: meaningOf(name, code), ...gatherer.voxelsOf(number) };
  });
  const threshold = type === "FRACTIONAL" ? ["The file holds fractions. Voxels of one half or more are taken."] : [];
  return { kind: "SEG", segments, notes: [...match.notes, ...threshold] };
}
