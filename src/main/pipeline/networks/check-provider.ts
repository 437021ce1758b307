import { messageOf, Refusal } from "../../../core/refusal.ts";
import type { Provider } from "../../../core/segmentation.ts";
import { hasCudaProvider } from "./cuda-libraries.ts";
import type { Model } from "./manifest.ts";
import { onnxRuntime, openSession, type OpenSession } from "./session.ts";

export interface Verdict {
  /** Whether it gives the CPU's results. */
  readonly works: boolean;
  /** Whether it also beats the CPU, which a software adapter does not. */
  readonly preferred: boolean;
  readonly reason: string;
}

export const failed = (reason: string): Verdict => ({ works: false, preferred: false, reason });

/** Why a provider cannot work here, where that is plain without trying it. */
export function absenceOf(provider: Provider): string | undefined {
  const backends = onnxRuntime().listSupportedBackends();
  if (!backends.some(({ name }) => name === provider)) return "It is not available on this operating system.";
  if (provider === "cuda" && !hasCudaProvider()) return 'Its libraries are not set up. See "setup-cuda --help".';
  return undefined;
}

/** The largest difference from the CPU, as a share of the output's range. It allows for TF32 arithmetic. */
const TOLERANCE = 0.03;

/** Stripes around a bright ball, which the tumour networks take for a lesion: a blank answer cannot pass. */
function trialInput(model: Model): [Float32Array, number[]] {
  const side = model.dimensions === 3 ? 64 : 256;
  const area = side * side;
  const voxels = side ** model.dimensions;
  const image = Float32Array.from({ length: model.inputs.length * voxels }, (_, i) => {
    const depth = model.dimensions === 3 ? Math.floor((i % voxels) / area) - 30 : 0;
    const radius = Math.hypot((i % side) - 26, Math.floor((i % area) / side) - 36, depth);
    return 0.3 * Math.sin(i * 0.37) + (radius < 14 ? (model.task === "brain" ? 0.6 : 2.5) : 0.3);
  });
  return [image, [1, model.inputs.length, ...Array<number>(model.dimensions).fill(side)]];
}

async function trial(model: Model, provider: Provider, open: OpenSession): Promise<[Float32Array, number]> {
  const session = await open(model, provider);
  try {
    const input = trialInput(model);
    await session.run(...input);
    const began = performance.now();
    return [await session.run(...input), performance.now() - began];
  } finally {
    await session.release();
  }
}

/** Runs each network on a small input, on the provider and on the CPU. */
export async function checkProvider(
  provider: Provider,
  models: readonly Model[],
  open = openSession,
): Promise<Verdict> {
  let [providerMs, cpuMs] = [0, 0];
  for (const model of models) {
    let found: Float32Array, foundMs: number;
    try {
      [found, foundMs] = await trial(model, provider, open);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return failed(`It did not start: ${messageOf(error).replace(/\s+/g, " ").trim()}`);
    }
    const [expected, expectedMs] = await trial(model, "cpu", open);
    const allowed = TOLERANCE * expected.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1);
    if (!expected.every((value, i) => Math.abs(value - found[i]) <= allowed)) {
      return failed(`Its result for ${model.title} differs from the CPU's.`);
    }
    providerMs += foundMs;
    cpuMs += expectedMs;
  }
  const preferred = providerMs < cpuMs;
  const times = `${providerMs.toFixed(0)} ms against ${cpuMs.toFixed(0)} ms`;
  return {
    works: true,
    preferred,
    reason: `It agrees with the CPU and is ${preferred ? "faster" : "slower"}: ${times}.`,
  };
}
