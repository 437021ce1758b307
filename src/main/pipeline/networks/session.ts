import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type * as Ort from "onnxruntime-node";
import type { Provider } from "../../../core/segmentation.ts";
import { cudaHome, hasCudaProvider, preloadCudaLibraries } from "./cuda-libraries.ts";
import { readModelFile, type Model } from "./manifest.ts";

/** A process can hold only one copy. */
let loaded: typeof Ort | undefined;

export function onnxRuntime(): typeof Ort {
  // The library sends telemetry unless this is set before it loads, so it is loaded here alone.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  loaded ??= createRequire(hasCudaProvider() ? `${cudaHome()}/` : import.meta.url)("onnxruntime-node") as typeof Ort;
  // Errors arrive as exceptions; its own log would only repeat them on stderr.
  loaded.env.logLevel = "fatal";
  return loaded;
}

export interface Session {
  /** `shape` is [batch, channel, (z,) y, x]. Blocks the thread. */
  run(image: Float32Array, shape: readonly number[]): Promise<Float32Array>;
  release(): Promise<void>;
}

export type OpenSession = (model: Model, provider: Provider) => Promise<Session>;

/** cuDNN plans every convolution again whenever the input's shape changes, so recent shapes keep their own sessions. */
const CUDA_SHAPES = 4;

export const openSession: OpenSession = async (model, provider) => {
  const main = await readModelFile(model);
  const forGpu = provider !== "cpu" && model.gpu && (await readModelFile({ ...model, ...model.gpu }));
  const ort = onnxRuntime();
  if (provider === "cuda") preloadCudaLibraries();
  const options: Ort.InferenceSession.SessionOptions = {
    executionProviders: [provider],
    logSeverityLevel: 4,
    // The default counts the machine's cores, also those that a container may not use.
    intraOpNumThreads: provider === "cpu" ? Math.min(availableParallelism(), 16) : 1,
    // Window sizes vary, so a planned layout would be used once and double the peak memory.
    enableMemPattern: false,
    ...(forGpu && { externalData: [{ path: model.file, data: main }] }),
  };

  const sessions = new Map<string, Ort.InferenceSession>();
  async function sessionFor(shape: readonly number[]): Promise<Ort.InferenceSession> {
    const key = provider === "cuda" ? shape.join() : "any";
    const known = sessions.get(key);
    // When all are in use, the one that has waited longest takes the new shape.
    const [oldest] = sessions.size < CUDA_SHAPES ? [] : sessions.keys();
    const session = known ?? sessions.get(oldest) ?? (await ort.InferenceSession.create(forGpu || main, options));
    sessions.delete(known ? key : oldest);
    sessions.set(key, session);
    return session;
  }

  return {
    async run(image, shape) {
      const { output } = await (await sessionFor(shape)).run({ image: new ort.Tensor("float32", image, shape) });
      return output.data as Float32Array;
    },
    async release() {
      for (const session of sessions.values()) await session.release();
    },
  };
};
