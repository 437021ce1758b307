import { Refusal } from "../../../core/refusal.ts";
import type { InputFile } from "../files/input-file.ts";
import { readStored } from "../files/read-bytes.ts";
import { tooManyVoxels } from "../limits.ts";
import { frameBytes, type PixelFile } from "./image.ts";
import type { ParsedHeader } from "./parse.ts";
import { decoderOf, DEFLATED, isNative } from "./syntaxes.ts";
import { TAG } from "./tags.ts";

const SEQUENCE_END = Buffer.from("feffdde000000000", "hex");
/** Padding and signatures may follow the pixels. */
const TAIL_BYTES = 1024;

export function readPixelFile({ attributes, syntax, bodyOffset }: ParsedHeader, file: InputFile): PixelFile {
  const { dataOffset = 0, hadUndefinedLength: encapsulated = false } = attributes.elements[TAG.PixelData] ?? {};
  if (encapsulated ? !decoderOf(syntax) : !isNative(syntax) && !decoderOf(syntax)) {
    throw new Refusal(`Its transfer syntax, ${syntax}, is not supported. Export it uncompressed.`);
  }
  const [columns, rows] = [attributes.uint16("Columns") ?? 0, attributes.uint16("Rows") ?? 0];
  const frameCount = attributes.number("NumberOfFrames") || 1;
  const bitsAllocated = attributes.uint16("BitsAllocated") ?? 0;
  const bitsStored = attributes.uint16("BitsStored") || bitsAllocated;
  const highBit = attributes.uint16("HighBit") ?? 0;
  const isSound = columns * rows > 0 && Number.isInteger(frameCount) && frameCount > 0 && bitsStored <= bitsAllocated;
  if (!isSound) throw new Refusal("Its image size or bit depth is damaged. Export it again.");
  if (![8, 16, 32].includes(bitsAllocated)) throw new Refusal(`Its ${bitsAllocated}-bit pixels are not supported.`);
  const excess = tooManyVoxels([columns, rows, frameCount]);
  if (excess) throw new Refusal(excess);
  return {
    file,
    instanceUid: attributes.code("SOPInstanceUID"),
    seriesUid: attributes.code("SeriesInstanceUID"),
    syntax,
    bodyOffset,
    pixelOffset: dataOffset,
    encapsulated,
    frameCount,
    columns,
    rows,
    bytesPerPixel: bitsAllocated / 8,
    bitsStored,
    highBit: highBit >= bitsStored && highBit < bitsAllocated && !encapsulated ? highBit : bitsStored - 1,
    signed: attributes.uint16("PixelRepresentation") === 1,
    inverted: attributes.code("PhotometricInterpretation") === "MONOCHROME1",
  };
}

/** How many frames the file holds in full, as far as that shows without inflating it. */
export function countWholeFrames(pixels: PixelFile, { attributes }: ParsedHeader): number {
  const { file, pixelOffset, frameCount } = pixels;
  if (!pixels.encapsulated) {
    const declared = attributes.elements[TAG.PixelData]?.length ?? 0;
    const present = pixels.syntax === DEFLATED ? declared : Math.min(declared, file.sizeBytes - pixelOffset);
    // Spare rows or frames mean that the stated size is wrong, and the picture would come out scrambled.
    if (declared >= frameBytes(pixels) * frameCount + 2 * pixels.columns * pixels.bytesPerPixel + 256) {
      throw new Refusal("It holds more pixels than its stated size. Export it again.");
    }
    return Math.floor(present / frameBytes(pixels));
  }
  if (file.zip?.deflated) return frameCount;
  const endsWithin = (bytes: number): boolean => {
    const tail = Buffer.allocUnsafe(Math.min(bytes, file.sizeBytes - pixelOffset));
    readStored(file, file.sizeBytes - tail.length, tail);
    return tail.includes(SEQUENCE_END);
  };
  return endsWithin(TAIL_BYTES) || endsWithin(1 << 20) ? frameCount : 0;
}
