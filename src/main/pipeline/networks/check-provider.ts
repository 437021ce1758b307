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

/** A network, and the side of the input to try it on. */
type Trial = readonly [model: Model, side: number];

/** Stripes around a bright ball, which the tumour networks take for a lesion: a blank answer cannot pass. */
function trialInput([model, side]: Trial): [Float32Array, number[]] {
  const area = side * side;
  const voxels = side ** model.dimensions;
  const image = new Float32Array(model.inputs.length * voxels).map((_, i) => {
    const depth = model.dimensions === 3 ? Math.floor((i % voxels) / area) / side - 0.47 : 0;
    const radius = Math.hypot((i % side) / side - 0.4, Math.floor((i % area) / side) / side - 0.56, depth);
    return 0.3 * Math.sin(i * 0.37) + (radius < 0.22 ? (model.task === "brain" ? 0.6 : 2.5) : 0.3);
  });
  return [image, [1, model.inputs.length, ...Array<number>(model.dimensions).fill(side)]];
}

async function warmRun(trial: Trial, provider: Provider, open: OpenSession): Promise<[Float32Array, number]> {
  const session = await open(trial[0], provider);
  try {
    const input = trialInput(trial);
    await session.run(...input);
    const began = performance.now();
    return [await session.run(...input), performance.now() - began];
  } finally {
    await session.release();
  }
}

/** Whether a provider gives the CPU's answer, and how long each took. */
export async function compareWithCpu(
  trial: Trial,
  provider: Provider,
  open = openSession,
): Promise<{ agrees: boolean; providerMs: number; cpuMs: number }> {
  const [found, providerMs] = await warmRun(trial, provider, open);
  const [expected, cpuMs] = await warmRun(trial, "cpu", open);
  const allowed = TOLERANCE * expected.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1);
  return { agrees: expected.every((value, i) => Math.abs(value - found[i]) <= allowed), providerMs, cpuMs };
}

/** onnxruntime puts its source file and function before the cause. */
const causeOf = (error: unknown): string =>
  messageOf(error)
    .replace(/\s+/g, " ")
    .replace(/^.*(was false\.|: FAIL :)/, "")
    .trim();

/** Runs each network on a small input, on the provider and on the CPU. */
export async function checkProvider(
  provider: Provider,
  models: readonly Model[],
  open = openSession,
): Promise<Verdict> {
  const trials = models
    .toSorted((a, b) => a.dimensions - b.dimensions)
    .map((model): Trial => [model, model.dimensions === 3 ? 64 : 256]);
  let [providerMs, cpuMs] = [0, 0];
  // A software adapter would need many minutes for the real trials, so a tiny one comes first and ends its check.
  for (const trial of [[trials[0][0], 32] as const, ...trials]) {
    try {
      const result = await compareWithCpu(trial, provider, open);
      if (!result.agrees) return failed(`Its result for ${trial[0].title} differs from the CPU's.`);
      providerMs += result.providerMs;
      cpuMs += result.cpuMs;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      return failed(`It did not start: ${causeOf(error)}`);
    }
    if (providerMs > 60 + 10 * cpuMs) break;
  }
  const preferred = providerMs < cpuMs;
  const times = `${providerMs.toFixed(0)} ms against ${cpuMs.toFixed(0)} ms`;
  return {
    works: true,
    preferred,
    reason: `It agrees with the CPU and is ${preferred ? "faster" : "slower"}: ${times}.`,
  };
}
