import codecs from "dcmjs-codecs";
import { Refusal } from "../../../core/refusal.ts";
import { frameBytes, type PixelFile } from "./image.ts";
import { decoderOf, type Decoder } from "./syntaxes.ts";

const { Context, NativeCodecs } = codecs;
let ready: Promise<void> | undefined;

export async function decodeFrame(encodedBuffer: Uint8Array, pixels: PixelFile): Promise<Uint8Array> {
  await (ready ??= NativeCodecs.initializeAsync());
  const context = new Context({
    width: pixels.columns,
    height: pixels.rows,
    bitsAllocated: 8 * pixels.bytesPerPixel,
    bitsStored: pixels.bitsStored,
    samplesPerPixel: 1,
    pixelRepresentation: Number(pixels.signed),
    planarConfiguration: 0,
    photometricInterpretation: "MONOCHROME2",
    encodedBuffer,
  });
  const decoded = NativeCodecs[decoderOf(pixels.syntax) as Decoder](context).getDecodedBuffer();
  const length = frameBytes(pixels);
  if (!decoded || decoded.length < length || decoded.length > length + 1) {
    throw new Refusal("Its compressed pixels are not of the stated size. Export it again.");
  }
  return decoded.subarray(0, length);
}
