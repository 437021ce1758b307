import type { Alignment } from "../../core/alignment.ts";
import type { Outcome, RunRequest } from "../../core/ipc/contract.ts";
import type { Probabilities } from "../../core/probabilities.ts";
import type { Progress } from "../../core/progress.ts";
import type { ByRole, Role } from "../../core/roles.ts";
import type { Segmentation } from "../../core/segmentation.ts";
import { closeCase } from "../bridge/close-case.ts";
import type { Delivery, Job } from "../bridge/job.ts";
import { toSequence, type Sequence } from "../../core/imaging/sequence.ts";

export interface RunListener {
  onSequence(role: Role, sequence: Sequence): void;
  onAlignment(alignment: Alignment): void;
  onSegmentation(): void;
}

/** One pass through the pipeline, and all that it has sent so far. Images and results come and go together. */
export class Run {
  readonly request: RunRequest;
  readonly job: Job;
  readonly #listener: RunListener;
  readonly #probabilities: Probabilities[] = [];
  progress = $state.raw<Progress>({ stage: "read", fraction: 0 });
  /** Each in its own patient coordinates. */
  sequences = $state.raw<ByRole<Sequence>>({});
  alignment = $state.raw<Alignment>();
  segmentation = $state.raw<Segmentation>();
  /** Undefined while it runs. */
  outcome = $state.raw<Outcome<void>>();

  constructor(request: RunRequest, job: Job, listener: RunListener) {
    this.request = request;
    this.job = job;
    this.#listener = listener;
  }

  async segment(studyId: string): Promise<void> {
    const outcome = await this.job.run("segment", { ...this.request, studyId }, (report) => this.#take(report));
    this.outcome ??= outcome;
  }

  /** Takes in a saved case. */
  restore(reports: readonly Delivery[]): void {
    for (const report of reports) this.#take(report);
    this.outcome = { status: "done", value: undefined };
  }

  /** Cancels it if it is running, and closes its case if not. */
  end(): void {
    this.outcome ??= { status: "cancelled" };
    closeCase(this.job);
  }

  #take(report: Delivery): void {
    if (report.kind === "progress") {
      this.progress = report.progress;
    } else if (report.kind === "sequence") {
      const sequence = toSequence(report.volume);
      this.sequences = { ...this.sequences, [report.role]: sequence };
      this.#listener.onSequence(report.role, sequence);
    } else if (report.kind === "alignment") {
      this.alignment = report.alignment;
      this.#listener.onAlignment(report.alignment);
    } else if (report.kind === "probabilities") {
      this.#probabilities.push(report.probabilities);
    } else if (report.kind === "segmentation") {
      this.segmentation = { ...report.segmentation, probabilities: this.#probabilities };
      this.#listener.onSegmentation();
    }
  }
}
