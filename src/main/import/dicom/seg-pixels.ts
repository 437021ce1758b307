import { inflateRawSync } from "node:zlib";
import { Refusal } from "../../../core/refusal.ts";
import { findFrames } from "../../intake/dicom/frames.ts";
import type { ParsedHeader } from "../../intake/dicom/parse.ts";
import { decoderOf, EXPLICIT_BIG, isNative } from "../../intake/dicom/syntaxes.ts";
import { TAG } from "../../intake/dicom/tags.ts";
import { expecting } from "../../intake/files/read-bytes.ts";
import { swapBytes } from "../../intake/swap-bytes.ts";
import { checkLimit, damaged } from "./limits.ts";

export interface Pixels {
  readonly columns: number;
  readonly rows: number;
  readonly frameCount: number;
  readonly read: (frame: number) => Uint8Array | Uint16Array | Promise<Uint8Array | Uint16Array>;
}

const DEFLATED_FRAMES = "1.2.840.10008.1.2.8.1";

function unpackBits(bytes: Uint8Array, firstBit: number, count: number): Uint8Array {
  const values = new Uint8Array(count);
  const shift = firstBit % 8;
  const own = bytes.subarray((firstBit - shift) / 8, Math.ceil((firstBit + count) / 8));
  for (let n = 0; n < own.length; n++) {
    for (let byte = own[n], at = 8 * n - shift; byte !== 0; byte >>= 1, at++) {
      if (byte & 1 && at >= 0 && at < count) values[at] = 1;
    }
  }
  return values;
}

const evenBytes = (bits: number): number => 2 * Math.ceil(bits / 16);

export function openPixels({ attributes, syntax, body }: ParsedHeader): Pixels {
  const [columns = 0, rows = 0, bits = 0] = (["Columns", "Rows", "BitsAllocated"] as const).map((keyword) =>
    attributes.uint16(keyword),
  );
  const frameCount = attributes.number("NumberOfFrames") ?? 1;
  const [size, count] = [{ columns, rows, frameCount }, columns * rows];
  if (!(count > 0 && Number.isInteger(frameCount) && frameCount > 0 && [1, 8, 16].includes(bits))) {
    throw damaged("Its image size or bit depth is damaged");
  }
  checkLimit(frameCount, "frames");
  checkLimit(count / 1e6, "million pixels in a frame");
  checkLimit((count * frameCount) / 1e6, "million pixels");
  const element = attributes.elements[TAG.PixelData];
  if (!element) throw damaged("Its pixels are missing");

  const valuesOf = (bytes: Uint8Array, firstBit = 0, depth = bits): Uint8Array | Uint16Array => {
    if (8 * bytes.length < firstBit + count * depth) throw damaged("Its compressed pixels are damaged");
    if (depth === 1) return unpackBits(bytes, firstBit, count);
    const own = bytes.subarray(firstBit / 8, (firstBit + count * depth) / 8);
    return depth === 8 ? own : new Uint16Array(new Uint8Array(own).buffer);
  };
  if (!element.hadUndefinedLength && isNative(syntax)) {
    const bytes = attributes.bytes("PixelData");
    if (syntax === EXPLICIT_BIG && element.vr === "OW") swapBytes(bytes, 2);
    // Against the standard, some writers begin each frame at a whole byte.
    const strides = [count * bits, 8 * Math.ceil((count * bits) / 8)];
    const stride = strides.find((one) => evenBytes(one * frameCount) === evenBytes(8 * bytes.length));
    if (!stride) throw damaged("It is cut short, or its pixels do not fit its stated size");
    return { ...size, read: (frame) => valuesOf(bytes, frame * stride) };
  }
  const isDecoded = bits === 1 ? decoderOf(syntax)?.endsWith("Jpeg2000") : decoderOf(syntax);
  if (syntax !== DEFLATED_FRAMES && !isDecoded) {
    throw new Refusal(`Its transfer syntax, ${syntax}, is not supported. Export it uncompressed.`);
  }
  const compressed = findFrames(body, { pixelOffset: element.dataOffset, frameCount });
  if (syntax === DEFLATED_FRAMES) {
    return {
      ...size,
      read: (frame) => valuesOf(inflateRawSync(compressed(frame), expecting(evenBytes(count * bits)))),
    };
  }
  // JPEG 2000, the one codec that holds pixels of one bit, gives a byte for each.
  const format = { syntax, columns, rows, bytesPerPixel: Math.ceil(bits / 8), bitsStored: bits, signed: false };
  const read = async (frame: number): Promise<Uint8Array | Uint16Array> => {
    const { decodeFrame } = await import("../../intake/dicom/decode.ts");
    return valuesOf(await decodeFrame(compressed(frame), format), 0, 8 * format.bytesPerPixel);
  };
  return { ...size, read };
}
