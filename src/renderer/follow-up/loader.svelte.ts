import type { Reading } from "../../core/follow-up/compare.ts";
import type { Library } from "../../core/follow-up/timeline.ts";
import type { Rigid } from "../../core/geometry/affine.ts";
import type { Outcome } from "../../core/ipc/contract.ts";
import type { Method } from "../../core/measure/index.ts";
import { bridge } from "../bridge/bridge.ts";
import type { Case } from "../state/case.svelte.ts";
import { readPrior, type PriorImages } from "./prior-images.ts";

/** One request of the engine. `caseId` is the case that it is about. */
export interface Task {
  readonly title: string;
  readonly caseId?: string;
  readonly run: () => Promise<void>;
}

const NO_MATCH = "Its brain does not match this study's. Check that both are of the same patient.";
const UNSAVED = "This case must be saved before it can be compared.";

const problemOf = (outcome: Outcome<unknown>): string | undefined =>
  outcome.status === "failed" ? outcome.message : undefined;

/** What has been read of the patient's cases, one request at a time. Only one prior's images are ever held. */
export class Loader {
  library = $state.raw<Library>();
  images = $state.raw<PriorImages>();
  motions = $state.raw<Record<string, Rigid | null>>({});
  /** By case, why it has no motion. */
  unregistered = $state.raw<Partial<Record<string, string>>>({});
  task = $state.raw<Task>();
  /** Why nothing more is being read, until the reader says so. It is empty after a cancel. */
  halt = $state<string>();
  #readings = $state.raw<Partial<Record<string, Reading>>>({});
  readonly #shown: Case;
  readonly #request: { readonly caseJob: number };

  constructor(shown: Case) {
    this.#shown = shown;
    this.#request = { caseJob: shown.run.job.number };
  }

  readingOf(id: string, method: Method): Reading | undefined {
    return this.#readings[`${method} ${id}`];
  }

  async start(task: Task): Promise<void> {
    this.task = task;
    await task.run().finally(() => (this.task = undefined));
  }

  cancel(): void {
    this.halt = "";
    void bridge.request("stopFollowUp", {});
  }

  /** What has failed is tried again. */
  resume(): void {
    const kept = Object.entries(this.#readings).filter(([, reading]) => typeof reading !== "string");
    [this.#readings, this.unregistered, this.halt] = [Object.fromEntries(kept), {}, undefined];
  }

  list(): Task {
    const run = async (): Promise<void> => {
      if (!(await this.#shown.saver.settle())) this.halt = UNSAVED;
      if (this.halt === undefined) await this.readLibrary();
    };
    return { title: "Looking for the patient's cases", run };
  }

  /** Whether it was read. Of other patients' plans it has only that of `otherIds`. */
  async readLibrary(...otherIds: string[]): Promise<boolean> {
    const ownId = this.#shown.saver.caseId ?? "";
    const outcome = await bridge.request("listFiledCases", { ...this.#request, ids: [ownId, ...otherIds] });
    const isThere = outcome.status === "done" && outcome.value.cases.some(({ id }) => id === ownId);
    if (isThere) this.library = outcome.value;
    else this.halt ??= outcome.status === "done" ? "This case is no longer in its case folder." : problemOf(outcome);
    return isThere;
  }

  measure(id: string, method: Method): Task {
    const run = async (): Promise<void> => {
      const outcome = await bridge.request("readFigures", { ...this.#request, id, method });
      const reading = outcome.status === "done" ? outcome.value : problemOf(outcome);
      if (typeof reading === "string" && id === this.#shown.saver.caseId) this.halt = reading;
      this.#readings = { ...this.#readings, [`${method} ${id}`]: reading };
    };
    return { title: "Measuring", caseId: id, run };
  }

  register(id: string): Task {
    const run = async (): Promise<void> => {
      const outcome = await bridge.request("registerPrior", { ...this.#request, id });
      if (outcome.status === "done") this.motions = { ...this.motions, [id]: outcome.value ?? null };
      const problem = outcome.status === "done" && !outcome.value ? NO_MATCH : problemOf(outcome);
      if (problem) this.unregistered = { ...this.unregistered, [id]: problem };
    };
    return { title: "Registering", caseId: id, run };
  }

  show(id: string, motion: Rigid): Task {
    const run = async (): Promise<void> => {
      this.images = undefined;
      const outcome = await readPrior({ ...this.#request, id, motion });
      if (outcome.status === "done") this.images = outcome.value;
      else this.halt ??= problemOf(outcome);
    };
    return { title: "Reading the images", caseId: id, run };
  }

  addDemo(): Task {
    const run = async (): Promise<void> => {
      const outcome = await bridge.request("addDemoPrior", this.#request);
      this.halt ??= problemOf(outcome);
      this.library = undefined;
    };
    return { title: "Generating and segmenting an earlier study", run };
  }
}
