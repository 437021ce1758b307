import type { Outcome } from "../../../core/ipc/contract.ts";
import type { Progress } from "../../../core/progress.ts";
import type { JOBS } from "./jobs.ts";

export type JobName = keyof typeof JOBS;
export type JobInput<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type JobResult<N extends JobName> = Awaited<ReturnType<(typeof JOBS)[N]>>;

export interface ToEngine {
  readonly id: number;
  readonly name: JobName;
  readonly input: unknown;
}

export type FromEngine = { readonly id: number } & (
  { readonly progress: Progress } | { readonly outcome: Outcome<unknown> }
);
