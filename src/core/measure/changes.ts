import type { Measuring } from "./measuring.ts";

export type Retracing = "undo" | "redo";

const NAMES: Record<keyof Measuring, string> = {
  method: "Method",
  located: "Location",
  dragged: "Diameters",
  midlineShift: "Midline shift",
  rulers: "Rulers",
};

/** One decision on the measurements. It holds only the fields that it changed. */
interface Change {
  readonly name: string;
  readonly undo: Measuring;
  readonly redo: Measuring;
  /** How many edits of the contours stood when it was made, which gives it its turn among them. */
  readonly edits: number;
}

/** The decisions of one sitting, so that Undo takes back whatever the reader did last. */
export class Changes {
  readonly #waiting: Record<Retracing, Change[]> = { undo: [], redo: [] };

  /** False where nothing has changed. */
  note(before: Measuring, after: Measuring, edits: number): boolean {
    const fields = (Object.keys(NAMES) as (keyof Measuring)[]).filter(
      (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
    );
    if (fields.length === 0) return false;
    const [undo, redo] = [before, after].map((all) => Object.fromEntries(fields.map((field) => [field, all[field]])));
    this.#waiting.undo.push({ name: NAMES[fields[0]], undo, redo, edits });
    this.#waiting.redo = [];
    return true;
  }

  /** Nothing where it is the turn of an edit of the contours. */
  next(kind: Retracing, edits: number): Change | undefined {
    const last = this.#waiting[kind].at(-1);
    return last?.edits === edits ? last : undefined;
  }

  retrace(kind: Retracing, edits: number): Change | undefined {
    const change = this.next(kind, edits) && this.#waiting[kind].pop();
    if (change) this.#waiting[kind === "undo" ? "redo" : "undo"].push(change);
    return change;
  }
}
