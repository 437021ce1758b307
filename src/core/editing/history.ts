import { reverseStep, type Step } from "./step.ts";

/** Which edits stand and which were undone. The journal's steps, in order, rebuild it, so it outlives a sitting. */
export class History {
  /** Oldest first. */
  readonly done: Step[] = [];
  readonly #undone: Step[] = [];

  note(step: Step): void {
    if (step.kind === "edit") this.#undone.length = 0;
    if (step.kind === "redo") this.#undone.pop();
    if (step.kind === "undo") this.done.pop();
    (step.kind === "undo" ? this.#undone : this.done).push(step);
  }

  /** The step that would undo or redo, if there is anything to. */
  next(kind: "undo" | "redo"): Step | undefined {
    const last = this.#last(kind);
    return last && reverseStep(last, kind);
  }

  nextName(kind: "undo" | "redo"): string | undefined {
    return this.#last(kind)?.name;
  }

  #last(kind: "undo" | "redo"): Step | undefined {
    return (kind === "undo" ? this.done : this.#undone).at(-1);
  }
}
