import type { CaseEvent } from "../../core/cases/event.ts";
import { EventQueue } from "../../core/cases/event-queue.ts";
import { bridge } from "../bridge/bridge.ts";

const RETRY_MS = 2000;
/** Typed text waits this long for the next keys, so that the journal does not grow by a copy of it for each. */
const TYPING_MS = 700;

/** Hands a case's events to the main process in order. It keeps each one until the disk has it. */
export class Saver {
  readonly #caseJob: number;
  readonly #queue = new EventQueue();
  #sending: Promise<void> | undefined;
  #later: ReturnType<typeof setTimeout> | undefined;
  /** "off" while there is no result to save, and after the case is closed. */
  state = $state<"off" | "saving" | "saved" | "failed">("off");
  problem = $state("");
  /** Counts the events, for what must follow every change. */
  changes = $state(0);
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
    this.#queue.add(event);
    this.changes++;
    if (this.state === "saved") {
      this.state = "saving";
      this.#sendSoon();
    } else if (this.state === "saving" && !this.#queue.isOnlyTyping) this.send();
  }

  /** Drops whatever is not saved. */
  stop(): void {
    clearTimeout(this.#later);
    this.state = "off";
  }

  send(): void {
    if (this.hasUnsaved) this.#sending ??= this.#sendSome();
  }

  /** Tries now. Resolves when all is saved or a save has failed, and tells which. */
  async settle(): Promise<boolean> {
    this.send();
    while (this.#sending) {
      await this.#sending;
      if (this.state === "saving") this.send();
    }
    return !this.hasUnsaved;
  }

  #sendSoon(): void {
    if (this.#queue.isOnlyTyping) this.#later = setTimeout(() => this.send(), TYPING_MS);
    else this.send();
  }

  async #sendSome(): Promise<void> {
    clearTimeout(this.#later);
    const events = this.#queue.offer();
    const outcome = await bridge.request("saveCase", { caseJob: this.#caseJob, events });
    this.#sending = undefined;
    if (!this.hasUnsaved) return;
    if (outcome.status === "done") {
      this.#queue.confirm();
      this.caseId = outcome.value;
      this.state = this.#queue.isEmpty ? "saved" : "saving";
      this.#sendSoon();
    } else {
      this.problem = outcome.status === "failed" ? outcome.message : "Saving was interrupted.";
      this.state = "failed";
      this.#later = setTimeout(() => this.send(), RETRY_MS);
    }
  }
}
