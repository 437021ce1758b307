import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type { Context } from "dcmjs-codecs";
import Tinypool from "tinypool";
import { Refusal } from "../../../core/refusal.ts";
import { entryPath } from "../../paths.ts";
import { frameBytes, type FrameFormat } from "./image.ts";
import { decoderOf, type Decoder } from "./syntaxes.ts";

export interface DecodeRequest {
  readonly decoder: Decoder;
  readonly frame: ConstructorParameters<typeof Context>[0] & { readonly width: number; readonly height: number };
}

const pool = new Tinypool({
  filename: pathToFileURL(entryPath("decode-frame")).href,
  minThreads: 0,
  maxThreads: Math.min(8, availableParallelism()),

  idleTimeout: 2000,
});

export async function decodeFrame(compressed: Uint8Array, pixels: FrameFormat): Promise<Uint8Array> {
  // A view would be sent with all of the file that it lies in.
  const encodedBuffer = new Uint8Array(compressed);
  const request: DecodeRequest = {
    decoder: decoderOf(pixels.syntax) as Decoder,
    frame: {
      width: pixels.columns,
      height: pixels.rows,
      bitsAllocated: 8 * pixels.bytesPerPixel,
      bitsStored: pixels.bitsStored,
      samplesPerPixel: 1,
      pixelRepresentation: Number(pixels.signed),
      planarConfiguration: 0,
      photometricInterpretation: "MONOCHROME2",
      encodedBuffer,
    },
  };

  const decoded = (await pool.run(request, { transferList: [encodedBuffer.buffer] })) as Uint8Array | undefined;
  const length = frameBytes(pixels);
  if (!decoded || decoded.length < length || decoded.length > length + 1) {
    throw new Refusal("Its compressed pixels are damaged. Copy or export it again.");
  }
  return decoded.subarray(0, length);
}
