import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Rigid } from "../../../core/geometry/affine.ts";
import { entryPath } from "../../paths.ts";
import type { RoughJob } from "./run-elastix.ts";

async function runWorker(jobs: readonly RoughJob[]): Promise<Rigid[]> {
  // The worker's own streams keep elastix's chatter out of the command line's output.
  const worker = new Worker(entryPath("register"), { workerData: jobs, stdout: true, stderr: true });
  try {
    const [results] = (await once(worker, "message")) as [Rigid[]];
    return results;
  } finally {
    await worker.terminate();
  }
}

/** Runs the jobs side by side on the cores that the calling thread leaves free. The workers start at once. */
export async function runWorkers(jobs: readonly RoughJob[]): Promise<Rigid[]> {
  const each = Math.ceil(jobs.length / Math.max(1, availableParallelism() - 1));
  const batches = jobs.flatMap((_, i) => (i % each === 0 ? [jobs.slice(i, i + each)] : []));
  return (await Promise.all(batches.map(runWorker))).flat();
}
