import type { CaseEvent } from "../../core/cases/event.ts";
import { bridge } from "../bridge/bridge.ts";

const RETRY_MS = 2000;
/** Keeps each message small enough for the main process to write without a pause. */
const EVENTS_AT_ONCE = 8;

/** Hands a case's events to the main process in order. It keeps each one until the disk has it. */
export class Saver {
  readonly #caseJob: number;
  readonly #queue: CaseEvent[] = [];
  #sending: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** "off" while there is no result to save, and after the case is closed. */
  state = $state<"off" | "saving" | "saved" | "failed">("off");
  problem = $state("");
  /** Undefined until the case is in the worklist. */
  caseId = $state<string>();

  constructor(caseJob: number) {
    this.#caseJob = caseJob;
  }

  get hasUnsaved(): boolean {
    return this.state === "saving" || this.state === "failed";
  }

  /** Call when there is a result, with the id of its case if that is saved already. */
  start(caseId?: string): void {
    this.caseId = caseId;
    this.state = caseId ? "saved" : "saving";
    this.send();
  }

  add(event: CaseEvent): void {
    this.#queue.push(event);
    if (this.state !== "saved") return;
    this.state = "saving";
    this.send();
  }

  /** Drops whatever is not saved. */
  stop(): void {
    clearTimeout(this.#retry);
    this.state = "off";
  }

  send(): void {
    if (this.hasUnsaved) this.#sending ??= this.#sendSome();
  }

  /** Tries now. Resolves when all is saved or a save has failed, and tells which. */
  async settle(): Promise<boolean> {
    this.send();
    while (this.#sending) await this.#sending;
    return !this.hasUnsaved;
  }

  async #sendSome(): Promise<void> {
    clearTimeout(this.#retry);
    const events = this.#queue.slice(0, EVENTS_AT_ONCE);
    const outcome = await bridge.request("saveCase", { caseJob: this.#caseJob, events });
    this.#sending = undefined;
    if (!this.hasUnsaved) return;
    if (outcome.status === "done") {
      this.#queue.splice(0, events.length);
      this.caseId = outcome.value;
      this.state = this.#queue.length > 0 ? "saving" : "saved";
      this.send();
    } else {
      this.problem = outcome.status === "failed" ? outcome.message : "Saving was interrupted.";
      this.state = "failed";
      this.#retry = setTimeout(() => this.send(), RETRY_MS);
    }
  }
}
