import type { CaseEvent } from "./event.ts";

/** Keeps each message small enough for the main process to write without a pause. */
export const EVENTS_AT_ONCE = 8;

/** Events on their way to the journal. Decisions that follow each other become one, until they have been offered. */
export class EventQueue {
  readonly #events: CaseEvent[] = [];
  /** These may be on the disk even if their write fails, so they must be offered again as they were. */
  #offered = 0;

  get isEmpty(): boolean {
    return this.#events.length === 0;
  }

  get isOnlyTyping(): boolean {
    const [first] = this.#events;
    return this.#events.length === 1 && first.kind === "decided" && Object.keys(first.decisions).join() === "wording";
  }

  add(event: CaseEvent): void {
    const at = this.#events.length - 1;
    const last = at >= this.#offered ? this.#events[at] : undefined;
    if (last?.kind !== "decided" || event.kind !== "decided") this.#events.push(event);
    else this.#events[at] = { kind: "decided", decisions: { ...last.decisions, ...event.decisions } };
  }

  offer(): CaseEvent[] {
    this.#offered = Math.min(this.#events.length, EVENTS_AT_ONCE);
    return this.#events.slice(0, this.#offered);
  }

  /** The last offer is on the disk. */
  confirm(): void {
    this.#events.splice(0, this.#offered);
    this.#offered = 0;
  }
}
