import codecs from "dcmjs-codecs";
import type { DecodeRequest } from "../intake/dicom/decode.ts";

const { Context, NativeCodecs } = codecs;

/** A worker thread's task: decompresses one frame of DICOM pixel data. */
export default async function decode({ decoder, frame }: DecodeRequest): Promise<Uint8Array | undefined> {
  if (!NativeCodecs.isInitialized()) await NativeCodecs.initializeAsync();
  try {
    return NativeCodecs[decoder](new Context(frame)).getDecodedBuffer();
  } catch (error) {
    // A codec that has failed leaves its memory in no known state.
    NativeCodecs.release();
    throw error;
  }
}
