import type { Volume } from "../../../core/image/volume.ts";
import type { Report } from "../../../core/ipc/reports.ts";
import { cutIntoSlabs } from "../../../core/ipc/slabs.ts";
import type { Probabilities } from "../../../core/probabilities.ts";
import type { Progress } from "../../../core/progress.ts";
import type { Role } from "../../../core/roles.ts";
import type { Segmentation } from "../../../core/segmentation.ts";

export interface JobContext {
  /** Tells the page. */
  readonly report: (report: Report) => void;
  /** Tells the main process, for the task bar. */
  readonly onProgress: (progress: Progress) => void;
}

export function reportSequence({ report }: JobContext, role: Role, volume: Volume): void {
  for (const slab of cutIntoSlabs(volume)) report({ kind: "slab", role, slab });
}

export function reportProbabilities({ report }: JobContext, all: readonly Probabilities[]): void {
  for (const probabilities of all) report({ kind: "probabilities", probabilities });
}

export function reportSegmentation(context: JobContext, { probabilities, ...segmentation }: Segmentation): void {
  reportProbabilities(context, probabilities);
  context.report({ kind: "segmentation", segmentation });
}

export function reportProgress({ report, onProgress }: JobContext, progress: Progress): void {
  onProgress(progress);
  report({ kind: "progress", progress });
}
