import { bridge } from "./bridge.ts";
import type { Job } from "./job.ts";

/** Lets go of the case that `job` has segmented or opened, or cancels the job if it is still at that. */
export function closeCase(job: Job): void {
  job.abandon();
  void bridge.request("closeCase", { caseJob: job.number });
}
