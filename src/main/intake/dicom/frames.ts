import { promisify } from "node:util";
import { inflateRaw } from "node:zlib";
import dicomParser, { type DataSet, type Element } from "dicom-parser";
import { Refusal } from "../../../core/refusal.ts";
import { CUT_SHORT } from "../files/explain.ts";
import { readStored, readWhole } from "../files/read-bytes.ts";
import { frameBytes, type PixelFile } from "./image.ts";
import { DEFLATED } from "./syntaxes.ts";
import { TAG } from "./tags.ts";

/** Fills `target` with one frame's uncompressed bytes. */
export type ReadFrame = (frame: number, target: Uint8Array) => void | Promise<void>;

const TRAILER_BYTES = 1 << 20;

export async function openFrames(pixels: PixelFile): Promise<ReadFrame> {
  const { file, syntax, pixelOffset, encapsulated } = pixels;
  const startOf = (frame: number): number => pixelOffset + frame * frameBytes(pixels);
  if (!encapsulated && !file.zip && syntax !== DEFLATED)
    return (frame, target) => readStored(file, startOf(frame), target);

  let bytes = await readWhole(file);
  if (syntax === DEFLATED) {
    const options = { chunkSize: 1 << 18, maxOutputLength: startOf(pixels.frameCount) + TRAILER_BYTES };
    bytes = await promisify(inflateRaw)(bytes.subarray(pixels.bodyOffset), options);
  }
  if (!encapsulated) {
    if (bytes.length < startOf(pixels.frameCount)) throw new Refusal(CUT_SHORT);
    return (frame, target) => target.set(bytes.subarray(startOf(frame), startOf(frame + 1)));
  }
  const { decodeFrame } = await import("./decode.ts");
  const compressedFrame = findFrames(bytes, pixels);
  return async (frame, target) => target.set(await decodeFrame(compressedFrame(frame), pixels));
}

/** A frame may span several fragments, and the table of where frames begin may be empty. */
export function findFrames(
  bytes: Buffer,
  { pixelOffset, frameCount }: Pick<PixelFile, "pixelOffset" | "frameCount">,
): (frame: number) => Uint8Array {
  const byteArrayParser = dicomParser.littleEndianByteArrayParser;
  const element: Element = { tag: TAG.PixelData, dataOffset: pixelOffset, length: 0, hadUndefinedLength: true };
  const dataSet = { byteArray: bytes, byteArrayParser } as DataSet;
  dicomParser.findEndOfEncapsulatedElement(
    new dicomParser.ByteStream(byteArrayParser, bytes, pixelOffset),
    element,
    [],
  );
  const { fragments = [], basicOffsetTable = [] } = element;
  if (fragments.length < frameCount || fragments.some(({ position, length }) => position + length > bytes.length)) {
    throw new Refusal(CUT_SHORT);
  }
  const starts =
    frameCount === 1 || fragments.length === frameCount
      ? fragments.slice(0, frameCount).map(({ offset }) => offset)
      : basicOffsetTable.length > 0
        ? basicOffsetTable
        : dicomParser.createJPEGBasicOffsetTable(dataSet, element);
  return (frame) => dicomParser.readEncapsulatedImageFrame(dataSet, element, frame, starts);
}
