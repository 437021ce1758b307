import { createContext, Script } from "node:vm";
import codecs from "dcmjs-codecs";
import type { DecodeRequest } from "../intake/dicom/decode.ts";

const { Context, log, NativeCodecs } = codecs;

// The JPEG codec carries on through corrupt data, and only mentions it. A few spare bytes are harmless padding.
log.info = (message: string) => {
  if (/Corrupt JPEG data: (?!\d extraneous)|Premature end/.test(message)) throw new Error(message);
};

// Damaged data can send a codec into an endless loop, and only a script's time limit interrupts that.
const runTask = new Script("task()");
const scope = createContext();

/** A worker thread's task: decompresses one frame of DICOM pixel data. Returns nothing if the data are damaged. */
export default async function decode({ decoder, frame }: DecodeRequest): Promise<Uint8Array | undefined> {
  if (!NativeCodecs.isInitialized()) await NativeCodecs.initializeAsync({ logCodecsInfo: true });
  const timeLimitMs = 3000 + Math.ceil((frame.width * frame.height) / 200);
  scope.task = () => NativeCodecs[decoder](new Context(frame)).getDecodedBuffer();
  try {
    return runTask.runInContext(scope, { timeout: timeLimitMs }) as Uint8Array | undefined;
  } catch {
    // A codec that has failed leaves its memory in no known state.
    NativeCodecs.release();
    return undefined;
  }
}
