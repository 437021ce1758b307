import type { Volume } from "../../../core/image/volume.ts";
import type { Report } from "../../../core/ipc/reports.ts";
import { cutIntoSlabs } from "../../../core/ipc/slabs.ts";
import type { Progress } from "../../../core/progress.ts";
import type { Role } from "../../../core/roles.ts";

export interface JobContext {
  /** Tells the page. */
  readonly report: (report: Report) => void;
  /** Tells the main process, for the task bar. */
  readonly onProgress: (progress: Progress) => void;
}

export function reportSequence({ report }: JobContext, role: Role, volume: Volume): void {
  for (const slab of cutIntoSlabs(volume)) report({ kind: "slab", role, slab });
}

export function reportProgress({ report, onProgress }: JobContext, progress: Progress): void {
  onProgress(progress);
  report({ kind: "progress", progress });
}
