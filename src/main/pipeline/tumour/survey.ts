import { boxHolds, intersectBoxes, joinBoxes, type Box } from "../../../core/geometry/box.ts";
import { product } from "../../../core/geometry/vector.ts";
import { occupiedBox, type Mask } from "../../../core/image/volume.ts";
import type { TumourModel } from "../networks/manifest.ts";
import { runWindow, slicesOf, type NetworkInput, type Window } from "../networks/run-window.ts";
import type { Runner } from "../networks/runner.ts";
import { fitBox, sliceOf, tileBox } from "./boxes.ts";
import { emptyProbabilities, type Probabilities } from "../../../core/probabilities.ts";

/** Bounds a network's memory. It is the same on every provider, because the window affects the answer. */
const MAX_WINDOW_VOXELS = 1_800_000;

/** A network needs some healthy brain in view to judge a small lesion. */
const LEAST_SIDE = 48;

const GPU_BATCH = 12;

export interface Brain {
  readonly mask: Mask;
  readonly box: Box;
}

type OnProgress = (fraction: number) => void;

/** What one network has seen of a case so far. */
export class Survey {
  readonly model: TumourModel;
  readonly probabilities: Probabilities;
  readonly brain: Brain;
  readonly #runner: Runner;
  readonly #input: NetworkInput;
  readonly #seen: Box[] = [];
  readonly #wholeSlices = new Set<number>();

  constructor(runner: Runner, model: TumourModel, input: NetworkInput, brain: Brain) {
    this.model = model;
    this.probabilities = emptyProbabilities(product(input.size));
    this.brain = brain;
    this.#runner = runner;
    this.#input = input;
  }

  /** The box that the network would see in order to cover `wanted`. */
  fit(wanted: Box): Box {
    const { dimensions, sideMultiple: side } = this.model;
    const [multiple, least] = dimensions === 3 ? [side, LEAST_SIDE] : [1, 1];
    return fitBox(wanted, this.brain.box, [side, side, multiple], [LEAST_SIDE, LEAST_SIDE, least]);
  }

  /** Takes over the whole slices that the same network has scanned before. Boxes never overwrite those. */
  adoptSlices(earlier: Survey): void {
    if (earlier.model !== this.model) return;
    const area = this.#input.size[0] * this.#input.size[1];
    for (const z of earlier.#wholeSlices) {
      this.probabilities.forEach((region, n) =>
        region.set(earlier.probabilities[n].subarray(z * area, (z + 1) * area), z * area),
      );
      this.#wholeSlices.add(z);
    }
  }

  /** Runs a slice network on whole axial slices of the brain. */
  async scan(wanted: readonly number[], onProgress: OnProgress): Promise<void> {
    const slices = wanted.filter((z) => !this.#wholeSlices.has(z));
    for (const z of slices) this.#wholeSlices.add(z);
    const { grid, data } = this.brain.mask;
    const [nx, ny] = grid.size;
    const brainIn = (z: number): Box | undefined =>
      occupiedBox({ grid: { ...grid, size: [nx, ny, 1] }, data: data.subarray(z * nx * ny, (z + 1) * nx * ny) });
    const boxes = slices.flatMap((z) => {
      const box = brainIn(z);
      return box ? [sliceOf(box, z)] : [];
    });
    await this.#run(this.#batches(boxes), onProgress);
    this.#seen.push(...slices.map((z) => sliceOf(this.brain.box, z)));
  }

  hasSeen(box: Box): boolean {
    return this.#unseenParts(box).length === 0;
  }

  /** Runs the network on a fitted box, leaving out what it has seen already. */
  async cover(box: Box, onProgress: OnProgress): Promise<void> {
    const unseen = this.#unseenParts(box);
    const tiles = (part: Box): Window[] => tileBox(part, this.model.sideMultiple, MAX_WINDOW_VOXELS);
    await this.#run(this.model.dimensions === 3 ? unseen.flatMap(tiles) : this.#batches(unseen), onProgress);
    this.#seen.push(box);
  }

  #unseenParts(box: Box): Box[] {
    const parts = this.model.dimensions === 3 ? [box] : slicesOf(box).map((z) => sliceOf(box, z));
    return parts.filter((part) => !this.#seen.some((seen) => boxHolds(seen, intersectBoxes(part, this.brain.box))));
  }

  /** One slice at a time stays in the CPU's cache. A GPU needs many at once, in batches of one shape. */
  #batches(slices: readonly Box[]): Window[] {
    if (this.#runner.provider === "cpu")
      return slices.map((slice) => ({ box: this.fit(slice), kept: this.fit(slice) }));
    if (slices.length === 0) return [];
    const box = this.fit(slices.reduce(joinBoxes));
    const heightAt = (n: number): number => slices[Math.min(n, slices.length - 1)].start[2];
    return Array.from({ length: Math.ceil(slices.length / GPU_BATCH) }, (_, batch) => ({
      box,
      kept: box,
      slices: Array.from({ length: GPU_BATCH }, (_, n) => heightAt(batch * GPU_BATCH + n)),
    }));
  }

  async #run(windows: readonly Window[], onProgress: OnProgress): Promise<void> {
    const brain = this.brain.mask.data;
    for (const [done, window] of windows.entries()) {
      await runWindow(this.#runner, this.model, this.#input, window, (channel, output, from, index, length) => {
        const region = this.probabilities[channel];
        for (let i = 0; i < length; i++) region[index + i] = brain[index + i] * (output[from + i] * 255 + 0.5);
      });
      onProgress((done + 1) / windows.length);
    }
  }
}
