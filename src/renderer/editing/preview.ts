import { applyDifference, forEachRun, invertDifference, type Difference } from "../../core/editing/difference.ts";
import type { Mask, Volume } from "../../core/image/volume.ts";

/** A copy of the labels on which an edit can be shown before it is made. Nothing is measured or saved from it. */
export class Preview {
  readonly #labels: Volume<Uint8Array>;
  #shown: Difference = [];

  constructor({ grid, data }: Volume<Uint8Array>) {
    this.#labels = { grid, data: data.slice() };
  }

  /** The labels with `runs` in place of what was shown before. */
  show(runs: Difference): Volume<Uint8Array> {
    applyDifference(this.#labels.data, invertDifference(this.#shown));
    applyDifference(this.#labels.data, runs);
    this.#shown = runs;
    return { ...this.#labels };
  }

  /** Keeps up with a step. */
  follow(runs: Difference): void {
    this.show(runs);
    this.#shown = [];
  }
}

export function changedVoxels({ grid, data: { length } }: Volume, runs: Difference): Mask {
  const data = new Uint8Array(length);
  forEachRun(runs, (start, end) => data.fill(1, start, end));
  return { grid, data };
}
