import type { Alignment } from "../../core/alignment.ts";
import type { Outcome, RunRequest } from "../../core/ipc/contract.ts";
import type { Report } from "../../core/ipc/reports.ts";
import { joinSlabs } from "../../core/ipc/slabs.ts";
import type { Progress } from "../../core/progress.ts";
import type { ByRole, Role } from "../../core/roles.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { bridge } from "../bridge/bridge.ts";
import { Job } from "../bridge/job.ts";
import { toSequence, type Sequence } from "../imaging/sequence.ts";

export interface RunListener {
  onSequence(role: Role, sequence: Sequence): void;
  onAlignment(alignment: Alignment): void;
  onSegmentation(): void;
}

/** One pass through the pipeline, and all that it has sent so far. Images and results come and go together. */
export class Run {
  readonly request: RunRequest;
  readonly #job = new Job();
  readonly #joiners: ByRole<ReturnType<typeof joinSlabs>> = {};
  progress = $state.raw<Progress>({ stage: "read", fraction: 0 });
  /** Each in its own patient coordinates. */
  sequences = $state.raw<ByRole<Sequence>>({});
  alignment = $state.raw<Alignment>();
  segmentation = $state.raw<Segmentation>();
  /** Undefined while it runs. */
  outcome = $state.raw<Outcome<void>>();

  constructor(request: RunRequest, listener: RunListener) {
    this.request = request;
    void this.#job
      .run("segment", request, (report) => this.#take(report, listener))
      .then((outcome) => (this.outcome ??= outcome));
  }

  /** Cancels it if it is running, and has the main process forget its result if not. */
  end(): void {
    this.#job.abandon();
    this.outcome ??= { status: "cancelled" };
    void bridge.request("endRun", {});
  }

  save(): Promise<Outcome<string | undefined>> {
    return bridge.request("save", { job: this.#job.number });
  }

  #take(report: Report, listener: RunListener): void {
    if (report.kind === "progress") {
      this.progress = report.progress;
    } else if (report.kind === "slab") {
      const volume = (this.#joiners[report.role] ??= joinSlabs())(report.slab);
      if (!volume) return;
      const sequence = toSequence(volume);
      this.sequences = { ...this.sequences, [report.role]: sequence };
      listener.onSequence(report.role, sequence);
    } else if (report.kind === "alignment") {
      this.alignment = report.alignment;
      listener.onAlignment(report.alignment);
    } else if (report.kind === "segmentation") {
      this.segmentation = report.segmentation;
      listener.onSegmentation();
    }
  }
}
