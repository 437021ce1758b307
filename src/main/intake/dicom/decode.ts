import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import type { Context } from "dcmjs-codecs";
import Tinypool from "tinypool";
import { Refusal } from "../../../core/refusal.ts";
import { entryPath } from "../../paths.ts";
import { frameBytes, type PixelFile } from "./image.ts";
import { decoderOf, type Decoder } from "./syntaxes.ts";

export interface DecodeRequest {
  readonly decoder: Decoder;
  readonly frame: ConstructorParameters<typeof Context>[0];
}

/** Ends a codec that damaged data have sent into a loop. */
const TIME_LIMIT_MS = 60_000;

const pool = new Tinypool({
  filename: pathToFileURL(entryPath("decode-frame")).href,
  minThreads: 0,
  maxThreads: Math.min(8, availableParallelism()),
  concurrentTasksPerWorker: 1,
  idleTimeout: 2000,
});

export async function decodeFrame(compressed: Uint8Array, pixels: PixelFile): Promise<Uint8Array> {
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
  const options = { transferList: [encodedBuffer.buffer], signal: AbortSignal.timeout(TIME_LIMIT_MS) };
  const decoded = (await pool.run(request, options)) as Uint8Array | undefined;
  const length = frameBytes(pixels);
  if (!decoded || decoded.length < length || decoded.length > length + 1) {
    throw new Refusal("Its compressed pixels are not of the stated size. Export it again.");
  }
  return decoded.subarray(0, length);
}
