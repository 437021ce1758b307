import type { Outcome, Request } from "../../core/ipc/contract.ts";
import type { Probabilities } from "../../core/probabilities.ts";
import type { Progress } from "../../core/progress.ts";
import { bridge } from "../bridge/bridge.ts";
import { Job } from "../bridge/job.ts";

/** Each network's probabilities on the case's grid, which hold at least inside the box. */
export async function segmentBox(
  request: Omit<Request<"segmentBox">, "job">,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Outcome<readonly Probabilities[]>> {
  const job = new Job();
  signal.addEventListener("abort", () => {
    job.abandon();
    void bridge.request("cancelBox", { job: job.number });
  });
  const value: Probabilities[] = [];
  const outcome = await job.run("segmentBox", request, (report) => {
    if (report.kind === "progress") onProgress(report.progress);
    else if (report.kind === "probabilities") value.push(report.probabilities);
  });
  return outcome.status === "done" ? { status: "done", value } : outcome;
}
